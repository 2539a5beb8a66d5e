#define NAMED(before, after) before##448##after
#include "without.inc.h"
