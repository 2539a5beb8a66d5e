// What the calls on secp256k1 and P-256 share.
#pragma once

#include "call.h"
#include "tricrypt/ecdsa.h"

namespace tricrypt {

// JavaScript's numbers may lie outside the C enums, so each is mapped to a member.
inline tc_ec_curve ToCurve(uint32_t curve) { return curve == TC_P256 ? TC_P256 : TC_SECP256K1; }

template <typename Kind>
tc_span SpanOf(Kind bytes) {
  return {bytes.data, bytes.size};
}

// A call that writes to the scratch bytes answers with their count.
inline Result SizeOrStatus(tc_status status, size_t size) {
  return status == TC_OK ? static_cast<Result>(size) : Result{status};
}

// Like a State, but only the C library knows its size.
template <typename T>
struct EcVerifyingKey {
  static constexpr Param kParam{kAccessTo<T>, kAnySize, 8};
  explicit EcVerifyingKey(const Arg &arg)
      : data(arg.size == tc_ec_verifying_key_size() ? reinterpret_cast<T *>(arg.data) : nullptr) {}
  T *data;  // Null for bytes of another size
};

}  // namespace tricrypt
