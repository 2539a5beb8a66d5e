/* Computes an Edwards curve's base tables at load, in the place of stored ones, which no compression shrinks.
 * edwards/curve.h gives their shapes.
 *
 * Needs: NAMED(before, after), which puts the curve's number between the two; tc_curve_2d; and
 * find_comb_base(point). */
#include "core/bytes.h"
#include "tricrypt/field.h"

enum {
  WORDS = NAMED(TC_CURVE, _WORDS),
  POINT = TC_POINT_WORDS(WORDS),
  ENTRY = 3 * WORDS,
  ROW = TC_COMB_ROW_ENTRIES(TC_EDWARDS_COMB_BITS),
  NAF = TC_NAF_ENTRIES(TC_EDWARDS_BASE_NAF_BITS),
  COMB_ENTRIES = TC_BASE_TABLE_WORDS(WORDS) / ENTRY
};

_Alignas(64) uint64_t NAMED(tc_curve, _base_table)[TC_BASE_TABLE_WORDS(WORDS)];
_Alignas(64) uint64_t NAMED(tc_curve, _base_naf)[TC_BASE_NAF_WORDS(WORDS)];

/* Points, with an array for each coordinate. */
typedef struct {
  uint8_t x[COMB_ENTRIES][8 * WORDS], y[COMB_ENTRIES][8 * WORDS];
  uint8_t z[COMB_ENTRIES][8 * WORDS], t[COMB_ENTRIES][8 * WORDS];
  size_t count;
} point_list;

static TC_NOINLINE void double_in_place(uint64_t *point, int times) {
  while (times--) NAMED(tc_curve, )()->point->add(point, point, point);
}

/* Appends `count` points from `first` on, `step` apart. */
static TC_NOINLINE void append(point_list *list, const uint64_t *first, const uint64_t *step, size_t count) {
  uint64_t point[POINT];
  memcpy(point, first, sizeof point);
  for (; count--; list->count++) {
    memcpy(list->x[list->count], point, 8 * WORDS);
    memcpy(list->y[list->count], point + WORDS, 8 * WORDS);
    memcpy(list->z[list->count], point + 2 * WORDS, 8 * WORDS);
    memcpy(list->t[list->count], point + 3 * WORDS, 8 * WORDS);
    NAMED(tc_curve, )()->point->add(point, point, step);
  }
}

/* Empties the list into a table. An entry is (Y - X, Y + X, 2d T) / 2Z. */
static TC_NOINLINE void write_entries(uint64_t *table, point_list *list) {
  const tc_field field = NAMED(TC_FIELD_, );
  uint8_t *x = *list->x, *y = *list->y, *z = *list->z, *t = *list->t;
  const size_t count = list->count;
  tc_field_add(field, z, z, z, count);
  tc_field_invert(field, z, z, count);
  tc_field_multiply(field, x, x, z, count);
  tc_field_multiply(field, y, y, z, count);
  tc_field_multiply(field, t, t, z, count);
  for (size_t i = 0; i < count; i++) memcpy(list->z[i], tc_curve_2d, 8 * WORDS);
  tc_field_multiply(field, t, t, z, count);
  tc_field_add(field, z, y, x, count);
  tc_field_subtract(field, y, y, x, count);
  for (size_t i = 0; i < count; i++, table += ENTRY) {
    memcpy(table, list->y[i], 8 * WORDS);
    memcpy(table + WORDS, list->z[i], 8 * WORDS);
    memcpy(table + 2 * WORDS, list->t[i], 8 * WORDS);
  }
  list->count = 0;
}

__attribute__((constructor)) static void fill_tables(void) {
  _Static_assert(2 * NAF <= COMB_ENTRIES, "either table fits the list");
  point_list list;
  uint64_t point[POINT], twice[POINT];
  list.count = 0;

  find_comb_base(point);
  while (list.count < COMB_ENTRIES) {
    append(&list, point, point, ROW);
    double_in_place(point, TC_EDWARDS_COMB_BITS * TC_EDWARDS_BASE_COMB_PASSES);
  }
  write_entries(NAMED(tc_curve, _base_table), &list);

  memcpy(point, NAMED(tc_curve, _base), sizeof point);
  for (int half = 0; half < 2; half++) {
    double_in_place(point, half * 64 * WORDS / 2);
    NAMED(tc_curve, )()->point->add(twice, point, point);
    append(&list, point, twice, NAF);
  }
  write_entries(NAMED(tc_curve, _base_naf), &list);
}
