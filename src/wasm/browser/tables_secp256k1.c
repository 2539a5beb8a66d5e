/* The stored tables, under other names. The linker drops them, since only their first entry is read. */
#define tc_secp256k1_base_table stored_secp256k1_table
#define tc_secp256k1_base_naf stored_secp256k1_naf
#include "weierstrass/secp256k1/secp256k1_tables.c"
#undef tc_secp256k1_base_table
#undef tc_secp256k1_base_naf

#define NAMED(before, after) before##secp256k1##after
#include "weierstrass_tables.inc.h"
