/* The header declares the tables as constant, so its declarations get other names. */
#define tc_curve25519_base_table stored_table
#define tc_curve25519_base_naf stored_naf
#include "edwards/25519/edwards25519_constants.h"
#undef tc_curve25519_base_table
#undef tc_curve25519_base_naf

#include "core/bytes.h"
#include "edwards/25519/curve25519.h"

static void find_comb_base(uint64_t *point) { memcpy(point, tc_curve25519_base, sizeof tc_curve25519_base); }

#define NAMED(before, after) before##25519##after
#include "edwards_tables.inc.h"
