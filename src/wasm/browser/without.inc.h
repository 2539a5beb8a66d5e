/* Takes the place of an Edwards curve in a module that never uses it. Reaching any of it traps.
 *
 * Needs: NAMED(before, after), which puts the curve's number between the two. */
#include "edwards/curve.h"
#include "field/arrays/arrays.h"
#include "tricrypt/key_exchange.h"

#pragma clang diagnostic ignored "-Wunused-parameter"
#pragma clang diagnostic ignored "-Warray-parameter"

const tc_curve *NAMED(tc_curve, )(void) { __builtin_trap(); }
void NAMED(tc_x, _public_key)(uint8_t *public_key, const uint8_t *secret_key) { __builtin_trap(); }
tc_status NAMED(tc_x, )(uint8_t *shared, const uint8_t *secret, const uint8_t *peer) { __builtin_trap(); }
const tc_array_ops NAMED(tc_field, _portable) = {0};

/* info() leaves out a kernel with no name. */
const char *NAMED(tc_curve, _kernel)(void) { return ""; }
const char *NAMED(tc_x, _kernel)(void) { return ""; }
const char *NAMED(tc_field, _kernel)(void) { return ""; }
