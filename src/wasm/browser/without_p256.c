/* Takes the place of P-256 in a module that never uses it. */
#include "weierstrass/curve.h"

const tc_weierstrass *tc_weierstrass_p256(void) { __builtin_trap(); }
const char *tc_weierstrass_p256_kernel(void) { return ""; }
