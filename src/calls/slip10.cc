#include "tricrypt/slip10.h"

#include "family.h"

namespace tricrypt {
namespace {

// BIP 32 stores a depth in one byte.
constexpr size_t kMaxDepth = 255;

template <size_t kSize>
void Give(Out<> out, const uint8_t (&bytes)[kSize]) {
  for (size_t i = 0; i < out.size; i++) out.data[i] = bytes[i];
}

// `path` holds each index as four big-endian bytes.
Result Derive(U32 curve_number, Out<> secret_key, Out<> chain_code, Out<> public_key, In<> seed, In<> path) {
  if (curve_number > TC_SLIP10_P256) return TC_ERR_ARGUMENT;
  const auto curve = static_cast<tc_slip10_curve>(curve_number.value);
  if (secret_key.size != TC_SLIP10_SECRET_KEY_SIZE || chain_code.size != TC_SLIP10_CHAIN_CODE_SIZE ||
      public_key.size != tc_slip10_public_key_size(curve) || path.size % 4 != 0 ||
      path.size > 4 * kMaxDepth) {
    return TC_ERR_ARGUMENT;
  }
  uint32_t indices[kMaxDepth] = {};
  for (size_t i = 0; i < path.size; i++) indices[i / 4] = indices[i / 4] << 8 | path.data[i];

  tc_slip10_node node;
  if (tc_status status = tc_slip10_derive(curve, &node, seed.data, seed.size, indices, path.size / 4))
    return status;
  Give(secret_key, node.secret_key);
  Give(chain_code, node.chain_code);
  Give(public_key, node.public_key);
  tc_wipe(&node, sizeof node);
  return TC_OK;
}

constexpr Call kCalls[] = {Bind<Derive>("slip10Derive")};
constexpr Constant kConstants[] = {{"SLIP10_MAX_DEPTH", kMaxDepth}};

}  // namespace

const Family kSlip10{kCalls, {}, kConstants, {}};

}  // namespace tricrypt
