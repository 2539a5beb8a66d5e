/* Computes a Weierstrass curve's base tables at load, in the place of stored ones, which no compression
 * shrinks. weierstrass/curve.h gives their shapes.
 *
 * Needs: NAMED(before, after), which puts the curve's name between the two, and NAMED(stored_, _table), which
 * begins with the base point. */
#include "core/bytes.h"
#include "weierstrass/curve.h"

enum {
  ENTRY = 8,
  ROW = ENTRY * TC_COMB_ROW_ENTRIES(TC_WEIERSTRASS_COMB_BITS),
  PASSES = TC_WEIERSTRASS_COMB_PASSES,
  NAF = TC_NAF_ENTRIES(TC_WEIERSTRASS_BASE_NAF_BITS)
};
_Static_assert(TC_WEIERSTRASS_BASE_TABLE_WORDS == PASSES * TC_WEIERSTRASS_TABLE_WORDS, "the rows interleave");

_Alignas(64) uint64_t NAMED(tc_, _base_table)[TC_WEIERSTRASS_BASE_TABLE_WORDS];
_Alignas(64) uint64_t NAMED(tc_, _base_naf)[TC_WEIERSTRASS_BASE_NAF_WORDS];

static TC_NOINLINE tc_affine add(tc_affine p, tc_affine q) {
  tc_affine sum;
  NAMED(tc_weierstrass_, )()->one->add_vartime(&sum, (tc_affine[]){p, q}, 2);
  return sum;
}

static TC_NOINLINE tc_affine double_times(tc_affine point, int times) {
  while (times--) point = add(point, point);
  return point;
}

__attribute__((constructor)) static void fill_tables(void) {
  tc_affine base = {.z = {1}};
  TC_UNROLL
  for (int i = 0; i < ENTRY; i++) base.words[i] = NAMED(stored_, _table)[i];

  /* Any other point's table has every fourth row of the base point's. */
  uint64_t rows[TC_WEIERSTRASS_TABLE_WORDS];
  for (int pass = 0; pass < PASSES; pass++) {
    const tc_affine first = double_times(base, pass * TC_WEIERSTRASS_COMB_BITS);
    NAMED(tc_weierstrass_, )()->one->make_table(rows, &first);
    for (size_t row = 0; row < TC_COUNT(rows) / ROW; row++)
      memcpy(NAMED(tc_, _base_table) + (row * PASSES + pass) * ROW, rows + row * ROW, 8 * ROW);
  }

  uint64_t *entry = NAMED(tc_, _base_naf);
  for (int half = 0; half < 2; half++) {
    tc_affine point = double_times(base, half * 128);
    const tc_affine twice = add(point, point);
    for (int i = 0; i < NAF; i++, entry += ENTRY, point = add(point, twice))
      memcpy(entry, point.words, 8 * ENTRY);
  }
}
