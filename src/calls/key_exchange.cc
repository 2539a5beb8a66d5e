// Results go to the scratch area, from which JavaScript copies them more cheaply than it can lend a Buffer.
#include "tricrypt/key_exchange.h"

#include "core/bytes.h"
#include "family.h"
#include "schemes/xdh/xdh.h"

namespace tricrypt {
namespace {

// Leaves the secret key, then the public key. Both come from one reading of the caller's bytes.
template <auto kDerive, uint32_t kSize>
Result KeyPair(In<kSize> secret_key, Scratch out) {
  memmove(out.data, secret_key.data, kSize);
  kDerive(out.data + kSize, out.data);
  return TC_OK;
}

template <auto kExchange, uint32_t kSize>
Result SharedSecret(In<kSize> secret_key, In<kSize> public_key, Scratch out) {
  return kExchange(out.data, secret_key.data, public_key.data);
}

Result ToX25519PublicKey(In<32> ed25519_key, Scratch out) {
  return tc_x25519_public_key_from_ed25519(out.data, ed25519_key.data);
}

Result ToX25519SecretKey(In<32> seed, Scratch out) {
  tc_x25519_secret_key_from_ed25519(out.data, seed.data);
  return TC_OK;
}

constexpr Call kCalls[] = {
    Bind<KeyPair<tc_x25519_public_key, TC_X25519_BYTES>>("x25519KeyPair"),
    Bind<SharedSecret<tc_x25519, TC_X25519_BYTES>>("x25519"),
    Bind<KeyPair<tc_x448_public_key, TC_X448_BYTES>>("x448KeyPair"),
    Bind<SharedSecret<tc_x448, TC_X448_BYTES>>("x448"),
    Bind<ToX25519PublicKey>("toX25519PublicKey"),
    Bind<ToX25519SecretKey>("toX25519SecretKey"),
};
constexpr Kernel kKernels[] = {{"x25519", tc_x25519_kernel}, {"x448", tc_x448_kernel}};

}  // namespace

const Family kKeyExchange{kCalls, {}, {}, kKernels};

}  // namespace tricrypt
