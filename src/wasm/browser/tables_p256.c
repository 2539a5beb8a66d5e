/* The stored tables, under other names. The linker drops them, since only their first entry is read. */
#define tc_p256_base_table stored_p256_table
#define tc_p256_base_naf stored_p256_naf
#include "weierstrass/p256/p256_tables.c"
#undef tc_p256_base_table
#undef tc_p256_base_naf

#define NAMED(before, after) before##p256##after
#include "weierstrass_tables.inc.h"
