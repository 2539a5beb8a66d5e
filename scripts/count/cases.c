/* Runs each case on the portable level, on neon alone, and on neon with the SHA-256 instructions. For every
 * case it prints a name, and index.js counts the instructions between two calls of mark(). */
#include "support/check.h"
#include "tricrypt/equihash.h"
#include "tricrypt/hash.h"
#include "tricrypt/slhdsa.h"

enum { MESSAGES = 32, MESSAGE_SIZE = 256 };

static uint8_t data[MESSAGES * MESSAGE_SIZE], output[MESSAGES * 64];

static TC_NOINLINE void mark(void) { __asm__ volatile("" : : : "memory"); }

#define COUNT(call, ...)         \
  do {                           \
    printf(__VA_ARGS__);         \
    putchar('\n');               \
    FOR_EACH_KERNEL_SET(index) { \
      mark();                    \
      CHECK(call);               \
      mark();                    \
    }                            \
  } while (0)

static void count_one(const char *name, tc_hash_id id) {
  COUNT(tc_hash(id, output, 32, data, sizeof data, NULL) == TC_OK, "`%s`, 8 KiB", name);
}

static void count_many(const char *name, tc_hash_id id, size_t length) {
  tc_span messages[MESSAGES];
  tc_hasher start;
  for (size_t i = 0; i < MESSAGES; i++) messages[i] = (tc_span){data + i * MESSAGE_SIZE, MESSAGE_SIZE};
  CHECK(tc_hasher_init(&start, id, length, NULL) == TC_OK);
  COUNT(tc_hash_many(&start, output, length, messages, 1, MESSAGES) == TC_OK, "`%s.many`, 32 × 256 B", name);
}

static void count_slh_dsa(const char *name, tc_slh_dsa_set set) {
  COUNT(tc_slh_dsa_key_pair(set, output, output + TC_SLH_DSA_MAX_PUBLIC_KEY_SIZE, data) == TC_OK,
        "SLH-DSA key pair, %s", name);
}

static void count_equihash(void) {
  static const tc_equihash_puzzle puzzle = {72, 5, TC_EQUIHASH_ZCASH, "ZcashPoW"};
  const size_t size = (size_t)tc_equihash_workspace_size(&puzzle, 1);
  void *workspace = malloc(size);
  const tc_span header = {data, 140};
  tc_span solution = {NULL, tc_equihash_solution_size(&puzzle)};
  CHECK(workspace != NULL);
  COUNT(tc_equihash_solve(workspace, size, &puzzle, header) == TC_OK, "Equihash 72,5, solve");
  CHECK(tc_equihash_solutions(workspace, &solution.data) > 0);
  COUNT(tc_equihash_verify(&puzzle, header, solution), "Equihash 72,5, verify");
  free(workspace);
}

int main(void) {
  test_random_bytes(data, sizeof data);
  count_many("blake2b", TC_HASH_BLAKE2B, 64);
  count_many("blake2s", TC_HASH_BLAKE2S, 32);
  count_many("sha256", TC_HASH_SHA256, 32);
  count_many("sha512", TC_HASH_SHA512, 64);
  count_many("sha3_256", TC_HASH_SHA3_256, 32);
  count_many("gimli", TC_HASH_GIMLI, 32);
  count_many("xoodyak", TC_HASH_XOODYAK, 32);
  count_one("blake2bp", TC_HASH_BLAKE2BP);
  count_one("blake2sp", TC_HASH_BLAKE2SP);
  count_one("sha256", TC_HASH_SHA256);
  count_slh_dsa("SHA2-128f", TC_SLH_DSA_SHA2_128F);
  count_slh_dsa("SHAKE-128f", TC_SLH_DSA_SHAKE_128F);
  count_slh_dsa("Gimli-128f", TC_SPHINCS_GIMLI_128F);
  count_slh_dsa("Xoodyak-128f", TC_SPHINCS_XOODYAK_128F);
  count_equihash();
  return 0;
}
