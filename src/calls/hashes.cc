// Hashes and Merkle trees. Reading a typed array costs a good part of a short hash, so settings, short
// messages and short digests travel in the scratch area.
#include "family.h"
#include "tricrypt/merkle.h"

namespace tricrypt {
namespace {

constexpr uint32_t kMaxGroup = 256;

// The scratch area, as lib/hashes/request.js fills it. Each call wipes the inputs that it took from here.
struct Request {
  uint8_t digest[64];
  uint32_t message_size, id, length, key_size, salt_size, personalization_size, has_tree;
  uint32_t fanout, depth, leaf_length, node_offset[2], node_depth, inner_length, last_node;
  uint8_t key[64], salt[16], personalization[16];
  uint8_t message[512];
  struct {
    uint32_t offset, size;
  } group[kMaxGroup];
};
static_assert(sizeof(Request) <= kScratchSize);

using Hasher = State<tc_hasher>;

// All but the group.
using ShortScratch = ScratchStart<offsetof(Request, group)>;

template <uint32_t kSize>
Request &RequestIn(ScratchStart<kSize> scratch) {
  return *reinterpret_cast<Request *>(scratch.data);
}

// Gives `use` the request's hash, length and options. The library refuses sizes past those of the arrays
// above.
template <typename Use>
Result WithSettings(Request &request, Use use) {
  const tc_hash_tree tree{request.node_offset[0] | uint64_t{request.node_offset[1]} << 32,
                          request.leaf_length,
                          static_cast<uint8_t>(request.fanout),
                          static_cast<uint8_t>(request.depth),
                          static_cast<uint8_t>(request.node_depth),
                          static_cast<uint8_t>(request.inner_length),
                          request.last_node != 0};
  const tc_hash_options options{{request.key, request.key_size},
                                {request.salt, request.salt_size},
                                {request.personalization, request.personalization_size},
                                request.has_tree ? &tree : nullptr};
  if (request.id > TC_HASH_HASH160) return TC_ERR_ARGUMENT;
  const tc_status status = use(static_cast<tc_hash_id>(request.id), request.length, &options);
  if (options.key.size | options.salt.size | options.personalization.size) {
    tc_wipe(request.key, offsetof(Request, message) - offsetof(Request, key));
  }
  return status;
}

Result HashToScratch(Request &request, const uint8_t *data, size_t size) {
  return WithSettings(request, [&](tc_hash_id id, size_t length, const tc_hash_options *options) {
    if (length > sizeof request.digest) return TC_ERR_ARGUMENT;
    return tc_hash(id, request.digest, length, data, size, options);
  });
}

template <typename Use>
Result WithShortMessage(Request &request, Use use) {
  const size_t size = request.message_size;
  if (size > sizeof request.message) return TC_ERR_ARGUMENT;
  const Result result = use(request.message, size);
  tc_wipe(request.message, size);
  return result;
}

Result Hash(ShortScratch scratch, Stream data) {
  return HashToScratch(RequestIn(scratch), data.data, data.size);
}

Result HashShort(ShortScratch scratch) {
  Request &request = RequestIn(scratch);
  return WithShortMessage(
      request, [&](const uint8_t *data, size_t size) { return HashToScratch(request, data, size); });
}

Result Start(ShortScratch scratch, Hasher hasher) {
  return WithSettings(RequestIn(scratch), [&](tc_hash_id id, size_t length, const tc_hash_options *options) {
    return tc_hasher_init(hasher.data, id, length, options);
  });
}

Result Update(Hasher hasher, Stream data) { return tc_hasher_update(hasher.data, data.data, data.size); }

Result UpdateShort(ShortScratch scratch, Hasher hasher) {
  return WithShortMessage(RequestIn(scratch), [&](const uint8_t *data, size_t size) {
    return tc_hasher_update(hasher.data, data, size);
  });
}

Result Finish(Hasher hasher, Out<> digest) { return tc_hasher_final(hasher.data, digest.data, digest.size); }

Result FinishShort(ShortScratch scratch, Hasher hasher, U32 length) {
  Request &request = RequestIn(scratch);
  return length > sizeof request.digest ? TC_ERR_ARGUMENT
                                        : tc_hasher_final(hasher.data, request.digest, length);
}

// Adds bytes to a hasher in the background.
struct Absorb {
  // About two milliseconds of the slowest hash in WebAssembly.
  static constexpr size_t kPiece = 64 * 1024;

  Hasher hasher;
  In<> data;

  Result Measure(uint32_t workers) const { return workers == 1 ? TC_OK : TC_ERR_ARGUMENT; }
  Result Plan(const Resources &, uint32_t phase) const {
    return phase == 0 ? static_cast<Result>(data.size / kPiece + 1)
                      : Result{tc_hasher_update(hasher.data, nullptr, 0)};
  }
  void Run(const Resources &, const Piece &piece) const {
    const size_t at = piece.index * kPiece, left = data.size - at;
    tc_hasher_update(hasher.data, data.data + at, left < kPiece ? left : kPiece);
  }
};

// Gives `use` the messages that the request places in `bytes`: as many as there is room for digests in `out`.
template <typename Use>
Result WithGroup(const Request &request, Stream bytes, Out<> out, size_t length, Use use) {
  if (length == 0 || out.size % length != 0 || out.size / length > kMaxGroup) return TC_ERR_ARGUMENT;
  const size_t count = out.size / length;
  tc_span spans[kMaxGroup];
  for (size_t i = 0; i < count; i++) {
    const auto [offset, size] = request.group[i];
    if (uint64_t{offset} + size > bytes.size) return TC_ERR_ARGUMENT;
    spans[i] = {bytes.data + offset, size};
  }
  return use(spans, count);
}

Result HashMany(Scratch scratch, State<const tc_hasher> start, Out<> digests, U32 length, Stream bytes) {
  return WithGroup(RequestIn(scratch), bytes, digests, length, [&](const tc_span *spans, size_t count) {
    return tc_hash_many(start.data, digests.data, length, spans, 1, count);
  });
}

// Gives `use` the size and the count of the items that fill `bytes`: one for each digest in `out`.
template <typename Use>
Result WithPacked(Stream bytes, Out<> out, size_t length, Use use) {
  if (length == 0 || out.size == 0 || out.size % length != 0) return TC_ERR_ARGUMENT;
  const size_t count = out.size / length;
  return bytes.size % count == 0 ? use(bytes.size / count, count) : TC_ERR_ARGUMENT;
}

Result HashPacked(State<const tc_hasher> start, Out<> digests, U32 length, Stream bytes) {
  return WithPacked(bytes, digests, length, [&](size_t size, size_t count) {
    return tc_hash_packed(start.data, digests.data, length, bytes.data, size, count);
  });
}

constexpr size_t kNode = TC_MERKLE_NODE_SIZE;

// A scheme in the lowest bit and a hash in the five above, so that every value fits the two enumerations.
struct Tree : Number<uint32_t, 6> {
  using Number::Number;
  operator tc_merkle() const {
    return {static_cast<tc_merkle_scheme>(value & 1), static_cast<tc_hash_id>(value >> 1)};
  }
};

Result HashLeaves(Scratch scratch, Tree tree, Out<> nodes, Stream bytes) {
  return WithGroup(RequestIn(scratch), bytes, nodes, kNode, [&](const tc_span *spans, size_t count) {
    return tc_merkle_hash_leaves(tree, nodes.data, spans, count);
  });
}

Result HashPackedLeaves(Tree tree, Out<> nodes, Stream bytes) {
  return WithPacked(bytes, nodes, kNode, [&](size_t size, size_t count) {
    return tc_merkle_hash_packed_leaves(tree, nodes.data, bytes.data, size, count);
  });
}

Result Root(Tree tree, Out<kNode> root, InOut<> nodes) {
  return tc_merkle_root(tree, root.data, nodes.data, nodes.size / kNode);
}

Result NextLevel(Tree tree, InOut<> nodes) {
  return tc_merkle_next_level(tree, nodes.data, nodes.size / kNode);
}

// Returns the length of the path.
Result Prove(Tree tree, Out<TC_MERKLE_MAX_PATH * kNode> path, U32 index, InOut<> nodes) {
  const size_t count = nodes.size / kNode;
  if (tc_status status = tc_merkle_prove(tree, path.data, index, nodes.data, count)) return status;
  return static_cast<Result>(tc_merkle_path_length(tree, index, count));
}

// The scratch area holds the root, then the path.
Result Verify(Scratch scratch, Tree tree, U32 path_length, U53 index, U53 count, Stream leaf) {
  if (path_length > TC_MERKLE_MAX_PATH) return TC_ERR_ARGUMENT;
  const tc_span path{scratch.data + kNode, path_length * kNode};
  const bool valid = tc_merkle_verify(tree, path, index, count, {leaf.data, leaf.size}, scratch.data);
  tc_wipe(scratch.data, kNode + path.size);
  return valid;
}

constexpr Call kCalls[] = {Bind<Hash>("hash"),
                           Bind<HashShort>("hashShort"),
                           Bind<Start>("hasherStart"),
                           Bind<Update>("hasherUpdate"),
                           Bind<UpdateShort>("hasherUpdateShort"),
                           Bind<Finish>("hasherFinish"),
                           Bind<FinishShort>("hasherFinishShort"),
                           Bind<HashMany>("hashMany"),
                           Bind<HashPacked>("hashPacked"),
                           Bind<HashLeaves>("merkleHashLeaves"),
                           Bind<HashPackedLeaves>("merkleHashPackedLeaves"),
                           Bind<Root>("merkleRoot"),
                           Bind<NextLevel>("merkleNextLevel"),
                           Bind<Prove>("merkleProve"),
                           Bind<Verify>("merkleVerify")};

constexpr Job kJobs[] = {BindJob<Absorb, Hasher, In<>>("hasherAbsorb")};

constexpr Constant kConstants[] = {{"HASHER_SIZE", sizeof(tc_hasher)},
                                   {"HASH_SHORT_DIGEST", sizeof(Request::digest)},
                                   {"HASH_SHORT_MESSAGE", sizeof(Request::message)},
                                   {"HASH_SETTINGS_AT", offsetof(Request, message_size)},
                                   {"HASH_KEY_AT", offsetof(Request, key)},
                                   {"HASH_SALT_AT", offsetof(Request, salt)},
                                   {"HASH_PERSONALIZATION_AT", offsetof(Request, personalization)},
                                   {"HASH_MESSAGE_AT", offsetof(Request, message)},
                                   {"HASH_GROUP_AT", offsetof(Request, group)},
                                   {"HASH_MAX_GROUP", kMaxGroup},
                                   {"MERKLE_NODE_SIZE", kNode},
                                   {"MERKLE_MAX_PATH", TC_MERKLE_MAX_PATH}};

template <tc_hash_id kId>
const char *One() {
  return tc_hash_kernel(kId);
}

template <tc_hash_id kId>
const char *Many() {
  return tc_hash_many_kernel(kId);
}

constexpr Kernel kKernels[] = {
    {"blake2b", One<TC_HASH_BLAKE2B>},     {"blake2b.many", Many<TC_HASH_BLAKE2B>},
    {"blake2s", One<TC_HASH_BLAKE2S>},     {"blake2s.many", Many<TC_HASH_BLAKE2S>},
    {"blake2bp", One<TC_HASH_BLAKE2BP>},   {"blake2sp", One<TC_HASH_BLAKE2SP>},
    {"sha256", One<TC_HASH_SHA256>},       {"sha256.many", Many<TC_HASH_SHA256>},
    {"sha512", One<TC_HASH_SHA512>},       {"sha512.many", Many<TC_HASH_SHA512>},
    {"keccak", One<TC_HASH_SHA3_256>},     {"keccak.many", Many<TC_HASH_SHA3_256>},
    {"gimli", One<TC_HASH_GIMLI>},         {"gimli.many", Many<TC_HASH_GIMLI>},
    {"xoodyak", One<TC_HASH_XOODYAK>},     {"xoodyak.many", Many<TC_HASH_XOODYAK>},
    {"ripemd160", One<TC_HASH_RIPEMD160>}, {"ripemd160.many", Many<TC_HASH_RIPEMD160>}};

}  // namespace

const Family kHashes{kCalls, kJobs, kConstants, kKernels};

}  // namespace tricrypt
