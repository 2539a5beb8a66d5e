#include "node/arguments.h"

#include <cstdlib>
#include <cstring>

namespace tricrypt {
namespace {

bool ReadNumber(napi_env env, napi_value value, const Param &param, Arg &arg) {
  double number;
  if (napi_get_value_double(env, value, &number) != napi_ok) return false;
  if (!(number >= 0 && number < static_cast<double>(uint64_t{1} << param.size))) return false;
  arg = {nullptr, static_cast<uint64_t>(number)};
  return static_cast<double>(arg.size) == number;
}

bool ReadBytes(napi_env env, napi_value value, const Param &param, Arg &arg, napi_value *memory) {
  alignas(8) static uint8_t nothing;
  napi_typedarray_type type;
  size_t size;
  void *data;
  if (napi_get_typedarray_info(env, value, &type, &size, &data, memory, nullptr) != napi_ok) return false;
  if (type != napi_uint8_array || (param.size != kAnySize && size != param.size)) return false;
  arg = {size ? static_cast<uint8_t *>(data) : &nothing, size};
  return arg.data && (reinterpret_cast<uintptr_t>(arg.data) & (param.alignment - 1)) == 0;
}

bool IsShared(napi_env env, napi_value memory) {
  bool ordinary = false;
  napi_is_arraybuffer(env, memory, &ordinary);
  return !ordinary;
}

}  // namespace

tc_status Arguments::Read(napi_env env, const Signature &signature, const napi_value *values,
                          uint8_t *scratch, Lifetime lifetime) {
  for (uint32_t i = 0; i < signature.count; i++) {
    const Param &param = signature.params[i];
    if (param.access == Access::kScratch) {
      if (!scratch) return TC_ERR_ARGUMENT;
      list_[i] = {scratch, kScratchSize};
    } else if (param.access == Access::kNumber) {
      if (!ReadNumber(env, *values++, param, list_[i])) return TC_ERR_ARGUMENT;
    } else if (placed_ >> i & 1) {
      values++;
    } else {
      const bool must_hold_still = param.access == Access::kRead || param.access == Access::kList;
      napi_value memory;
      if (!ReadBytes(env, *values++, param, list_[i], must_hold_still ? &memory : nullptr))
        return TC_ERR_ARGUMENT;
      if (lifetime == Lifetime::kLonger || param.access == Access::kSnapshot ||
          (must_hold_still && IsShared(env, memory))) {
        if (tc_status status = CopyPrivately(i, param.access)) return status;
      }
    }
  }
  return TC_OK;
}

tc_status Arguments::WriteBack(napi_env env, const Signature &signature, const napi_value *values) const {
  for (uint32_t i = 0; i < signature.count; i++) {
    const Param &param = signature.params[i];
    if (param.access != Access::kWrite && param.access != Access::kUpdate) continue;
    Arg target;
    if (!ReadBytes(env, values[i], param, target, nullptr) || target.size != list_[i].size)
      return TC_ERR_ARGUMENT;
    std::memmove(target.data, list_[i].data, target.size);
  }
  return TC_OK;
}

tc_status Arguments::CopyPrivately(uint32_t index, Access access) {
  Arg &arg = list_[index];
  if (arg.size == 0) return TC_OK;
  void *copy = access == Access::kWrite ? std::calloc(arg.size, 1) : std::malloc(arg.size);
  if (!copy) return TC_ERR_LIMIT;
  if (access != Access::kWrite) std::memcpy(copy, arg.data, arg.size);
  arg.data = static_cast<uint8_t *>(copy);
  copied_ |= 1u << index;
  return TC_OK;
}

void Arguments::WipeCopies() {
  for (uint32_t i = 0; i < kMaxParams; i++) {
    if (!(copied_ >> i & 1)) continue;
    tc_wipe(list_[i].data, list_[i].size);
    std::free(list_[i].data);
  }
}

}  // namespace tricrypt
