// How the C library is bound to JavaScript. A call is a plain function whose parameter types say what each
// argument must be. Both hosts (node/ and wasm/) read those descriptions and guard memory by them, so nothing
// here or in calls/ may use Node or the C++ standard library.
#pragma once

#include "tricrypt/core.h"

namespace tricrypt {

// A count or a verdict, or a negative tc_status. JavaScript gets it as a number.
using Result = int64_t;

// What a host does with an argument. lib/internal/wasm/ mirrors these numbers.
enum class Access : uint32_t {
  kNumber,    // A whole number from 0 to 2^53 - 1
  kRead,      // Bytes that stay the same for the whole call: shared memory is copied first
  kSnapshot,  // As kRead, but always copied: a pending fs.read writes to memory that does not look shared
  kStream,    // Bytes that may change under the reader, and so are never copied for its sake
  kList,      // As kRead. A job may instead be given a list that was packed in the host's own memory
  kWrite,     // Bytes to fill
  kUpdate,    // Bytes to read and change
  kScratch,   // No argument: the bytes that JavaScript knows as `binding.scratch`
};

constexpr uint32_t kAnySize = UINT32_MAX;
constexpr size_t kMaxParams = 12;
constexpr size_t kScratchSize = 4096;

struct Param {
  Access access;
  uint32_t size;  // Of bytes: the exact count, or kAnySize
  uint32_t alignment;
};

// An argument that has passed its Param. `data` is never null.
struct Arg {
  uint8_t *data;
  uint64_t size;  // Or the number's value
};

template <Access kAccess, typename Byte, uint32_t kSize>
struct Bytes {
  static constexpr Param kParam{kAccess, kSize, 1};
  explicit Bytes(const Arg &arg) : data(arg.data), size(static_cast<size_t>(arg.size)) {}
  Byte *data;
  size_t size;
};

template <uint32_t kSize = kAnySize>
using In = Bytes<Access::kRead, const uint8_t, kSize>;
template <uint32_t kSize = kAnySize>
using Out = Bytes<Access::kWrite, uint8_t, kSize>;
template <uint32_t kSize = kAnySize>
using InOut = Bytes<Access::kUpdate, uint8_t, kSize>;
// For bytes of which two different readings would reveal a key.
template <uint32_t kSize = kAnySize>
using Snapshot = Bytes<Access::kSnapshot, const uint8_t, kSize>;
using Stream = Bytes<Access::kStream, const uint8_t, kAnySize>;
// WebAssembly copies the scratch bytes in and out, so a short call asks only for those that it uses.
template <uint32_t kSize>
using ScratchStart = Bytes<Access::kScratch, uint8_t, kSize>;
using Scratch = ScratchStart<kScratchSize>;

template <typename T>
constexpr Access kAccessTo = Access::kUpdate;
template <typename T>
constexpr Access kAccessTo<const T> = Access::kRead;

// A C struct kept in JavaScript's bytes. Its size and alignment are checked; its contents are not.
template <typename T>
struct State {
  static_assert(alignof(T) <= 8, "JavaScript's allocators promise no more");
  static constexpr Param kParam{kAccessTo<T>, sizeof(T), alignof(T)};
  explicit State(const Arg &arg) : data(reinterpret_cast<T *>(arg.data)) {}
  T *data;
};

// A number that T can hold.
template <typename T, uint32_t kBits>
struct Number {
  static constexpr Param kParam{Access::kNumber, kBits, 1};
  explicit Number(const Arg &arg) : value(static_cast<T>(arg.size)) {}
  operator T() const { return value; }
  T value;
};

using U32 = Number<uint32_t, 32>;
using U53 = Number<uint64_t, 53>;

// Byte strings as lib/internal/list.js packs them: a count, count + 1 offsets, then the bytes.
// An entry whose offsets do not fit reads as empty.
class List {
 public:
  static constexpr Param kParam{Access::kList, kAnySize, alignof(uint32_t)};
  explicit List(const Arg &arg) : words_(reinterpret_cast<const uint32_t *>(arg.data)), size_(arg.size) {}

  uint32_t count() const { return size_ >= 8 && words_[0] <= size_ / 4 - 2 ? words_[0] : 0; }

  tc_span operator[](size_t index) const {
    const auto *base = reinterpret_cast<const uint8_t *>(words_);
    if (index >= count()) return {base, 0};
    uint32_t start = words_[index + 1], end = words_[index + 2];
    return start <= end && end <= size_ ? tc_span{base + start, end - start} : tc_span{base, 0};
  }

 private:
  const uint32_t *words_;
  uint64_t size_;
};

struct Signature {
  const char *name;
  const Param *params;
  uint32_t count;
};

struct Call {
  Signature signature;
  Result (*run)(const Arg *args);
};

// A number that lib/ needs to know, such as the size of a State.
struct Constant {
  const char *name;
  uint32_t value;
};

// An entry of info().kernels.
struct Kernel {
  const char *operation;
  const char *(*name)();
};

template <size_t... kIndex>
struct Indices {};
template <size_t kCount, size_t... kIndex>
struct IndicesBelow : IndicesBelow<kCount - 1, kCount - 1, kIndex...> {};
template <size_t... kIndex>
struct IndicesBelow<0, kIndex...> {
  using Type = Indices<kIndex...>;
};

template <typename... Kinds>
struct Params {
  static_assert(sizeof...(Kinds) <= kMaxParams);
  static constexpr Param kList[sizeof...(Kinds) + 1] = {Kinds::kParam...};

  static constexpr Signature Named(const char *name) { return {name, kList, sizeof...(Kinds)}; }

  // Calls `use` with each argument as its kind.
  template <typename Use>
  static auto Apply(const Arg *args, Use use) {
    return ApplyAt(args, use, typename IndicesBelow<sizeof...(Kinds)>::Type{});
  }

 private:
  template <typename Use, size_t... kIndex>
  static auto ApplyAt([[maybe_unused]] const Arg *args, Use use, Indices<kIndex...>) {
    return use(Kinds(args[kIndex])...);
  }
};

template <typename Returns, typename... Kinds>
Params<Kinds...> ParamsOf(Returns (*)(Kinds...));

// Exports `kFunction` as `binding[name]`.
template <auto kFunction>
constexpr Call Bind(const char *name) {
  using Its = decltype(ParamsOf(kFunction));
  return {Its::Named(name), [](const Arg *args) -> Result {
            return Its::Apply(args, [](auto... kinds) { return kFunction(kinds...); });
          }};
}

}  // namespace tricrypt
