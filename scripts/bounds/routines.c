/* One field's routines under fixed names. Its headers come first, and LARGEST is the bound that it states. */

/* The greatest size of digit i in an element of so many tight terms. */
uint64_t largest(int i, int terms) { return LARGEST; }

void load(tc_fe *r, const void *packed) { tc_fe_load(r, packed); }
void store(void *packed, const tc_fe *a) { tc_fe_store(packed, a); }
void carry(tc_fe *r, const tc_fe *a) { tc_fe_carry(r, a); }
void add(tc_fe *r, const tc_fe *a, const tc_fe *b) { tc_fe_add(r, a, b); }
void sub(tc_fe *r, const tc_fe *a, const tc_fe *b) { tc_fe_sub(r, a, b); }
void mul(tc_fe *r, const tc_fe *a, const tc_fe *b) { tc_fe_mul(r, a, b); }
void square(tc_fe *r, const tc_fe *a) { tc_fe_square(r, a); }
void mul_small(tc_fe *r, const tc_fe *a, uint32_t n) { tc_fe_mul_small(r, a, n); }

#ifdef TC_FE_CAN_FUSE
void mul_sub(tc_fe *r, const tc_fe *a, const tc_fe *b, const tc_fe *c, const tc_fe *d) {
  tc_fe_mul_sub(r, a, b, c, d);
}
#endif

#if TC_FE_LANES == 4
void add_signed(tc_fe *r, const tc_fe *a, const tc_fe *b, int s0, int s1, int s2, int s3) {
  tc_fe_add_signed(r, a, b, s0, s1, s2, s3);
}
#endif

#ifdef TC_FE_WIDE_PRODUCTS
uint64_t wide_products(void) { return TC_FE_WIDE_PRODUCTS; }
uint64_t greatest_scale(void) { return TC_FE_GREATEST_SCALE; }
void reduce(tc_fe *r, const tc_fe_wide *wide) { tc_fe_reduce(r, wide); }

/* Each gives the real part (0) or the imaginary part (1) of a product in Fp2. */
void pair_mul(tc_fe_wide *r, const tc_fe *a0, const tc_fe *a1, const tc_fe *b0, const tc_fe *b1, int part) {
  tc_fe_wide parts[2];
  tc_fe_pair_mul_wide(parts, (tc_fe[]){*a0, *a1}, (tc_fe[]){*b0, *b1});
  *r = parts[part];
}

void pair_square(tc_fe_wide *r, const tc_fe *a0, const tc_fe *a1, int part) {
  tc_fe_wide parts[2];
  tc_fe_pair_square_wide(parts, (tc_fe[]){*a0, *a1});
  *r = parts[part];
}

#ifdef TC_FE_HAS_PAIRS
void reduced_pair_mul(tc_fe *r, const tc_fe *a0, const tc_fe *a1, const tc_fe *b0, const tc_fe *b1,
                      int part) {
  tc_fe parts[2];
  tc_fe_pair_mul(parts, (tc_fe[]){*a0, *a1}, (tc_fe[]){*b0, *b1});
  *r = parts[part];
}

void reduced_pair_square(tc_fe *r, const tc_fe *a0, const tc_fe *a1, int part) {
  tc_fe parts[2];
  tc_fe_pair_square(parts, (tc_fe[]){*a0, *a1});
  *r = parts[part];
}
#endif

void sum_of_two(tc_fe_sum *r, const tc_fe *a, const tc_fe *b, const tc_fe *c, const tc_fe *d) {
  tc_fe_sum_start(r, a, b);
  tc_fe_sum_add(r, c, d);
}
#endif
