/* The header declares the tables as constant, so its declarations get other names. */
#define tc_curve448_base_table stored_table
#define tc_curve448_base_naf stored_naf
#include "edwards/448/edwards448_constants.h"
#undef tc_curve448_base_table
#undef tc_curve448_base_naf

#include "core/bytes.h"
#include "edwards/448/curve448.h"
#include "field/scalar/scalar.h"

/* The base point times (L + 1) / 4, which divides it by 4. L is 3 mod 4. */
static void find_comb_base(uint64_t *point) {
  const uint64_t *order = tc_order448.modulus.word;
  uint64_t quarter[TC_CURVE448_WORDS];
  for (int i = 0; i < TC_CURVE448_WORDS; i++)
    quarter[i] = order[i] >> 2 | (i + 1 < TC_CURVE448_WORDS ? order[i + 1] << 62 : 0);
  quarter[0]++;
  tc_curve448()->multiply->multiply(point, tc_curve448_base, (const uint8_t *)quarter);
}

#define NAMED(before, after) before##448##after
#include "edwards_tables.inc.h"
