/* Goes before each mutated C or C++ file. switch.js is its twin. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* Check number TRICRYPT_MUTANT is removed. With none removed, each says when it first refuses something. */
static bool mutable_check(int id, bool lenient, bool value) {
  static bool reported[CHECK_COUNT];
  if (value == lenient) return value;
  const char *removed = getenv("TRICRYPT_MUTANT");
  if (removed) return atoi(removed) == id ? lenient : value;
  if (!reported[id]) fprintf(stderr, "\ncheck %d refused\n", id);
  reported[id] = true;
  return value;
}
