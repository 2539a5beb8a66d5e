/* Goes before each mutated C or C++ file. switch.js is its twin. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Check number TRICRYPT_MUTANT is removed. With none removed, each says when it first refuses something.
 * A check that stays keeps its whole value, which may be a set of flags. */
#define mutable_check(id, lenient, value) switched_check(id, lenient, (uint64_t)(value))

static uint64_t switched_check(int id, bool lenient, uint64_t value) {
  static bool reported[CHECK_COUNT];
  if ((value != 0) == lenient) return value;
  const char *removed = getenv("TRICRYPT_MUTANT");
  if (removed) return atoi(removed) == id ? lenient : value;
  if (!reported[id]) fprintf(stderr, "\ncheck %d refused\n", id);
  reported[id] = true;
  return value;
}
