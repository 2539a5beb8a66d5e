#define NAMED(before, after) before##25519##after
#include "without.inc.h"
