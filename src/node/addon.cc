// The addon's entry point: exports every family's calls to one JavaScript thread.
#include <napi.h>

#include <atomic>
#include <deque>

#include "core/cpu.h"
#include "family.h"
#include "node/arguments.h"
#include "node/job_host.h"

namespace tricrypt {
namespace {

struct BoundCall {
  const Call &call;
  uint8_t *scratch;
};

// What one JavaScript thread keeps.
struct Instance {
  Napi::Reference<Napi::ArrayBuffer> scratch;
  std::deque<BoundCall> calls;
  JobHost host;
};

// Plain Node-API, since the wrappers would add a tenth to the shortest calls.
napi_value Invoke(napi_env env, napi_callback_info info) {
  napi_value values[kMaxParams], number = nullptr;
  size_t count = kMaxParams;
  void *data;
  if (napi_get_cb_info(env, info, &count, values, nullptr, &data) != napi_ok) return nullptr;
  const BoundCall &bound = *static_cast<BoundCall *>(data);
  Arguments arguments;
  Result result =
      arguments.Read(env, bound.call.signature, values, bound.scratch, Arguments::Lifetime::kThisCall);
  if (result == TC_OK) result = bound.call.run(arguments.list());
  napi_create_int64(env, result, &number);
  return number;
}

// Workers share the library, and parsed keys belong to a level, so only the process's first load chooses one.
// Takes a tc_level, or nothing for the level in force.
Napi::Value SettleLevel(const Napi::CallbackInfo &info) {
  static std::atomic_flag busy = ATOMIC_FLAG_INIT;  // Not a mutex, which exit() would destroy under a worker
  static bool settled = false;
  const bool any = !info[0].IsNumber();
  const uint32_t level = any ? 0 : info[0].As<Napi::Number>().Uint32Value();
  tc_status status = TC_OK;
  while (busy.test_and_set()) continue;
  if (!any && level != static_cast<uint32_t>(tc_get_level())) {
    if (settled) {
      status = TC_ERR_STATE;
    } else {
      status = tc_level_name(level) ? tc_set_level(static_cast<tc_level>(level)) : TC_ERR_BACKEND;
    }
  }
  if (status == TC_OK) settled = true;
  busy.clear();
  return Napi::Number::New(info.Env(), status);
}

Napi::Value ListKernels(const Napi::CallbackInfo &info) {
  Napi::Object kernels = Napi::Object::New(info.Env());
  ForEach(&Family::kernels, [&](const Kernel &kernel) { kernels[kernel.operation] = kernel.name(); });
  return kernels;
}

Napi::Object Init(Napi::Env env, Napi::Object exports) {
  auto *instance = new Instance;
  env.SetInstanceData(instance);

  Napi::ArrayBuffer scratch = Napi::ArrayBuffer::New(env, kScratchSize);
  instance->scratch = Napi::Persistent(scratch);
  exports["scratch"] = Napi::Uint8Array::New(env, kScratchSize, scratch, 0);

  ForEach(&Family::calls, [&](const Call &call) {
    instance->calls.push_back({call, static_cast<uint8_t *>(scratch.Data())});
    napi_value function = nullptr;
    napi_create_function(env, call.signature.name, NAPI_AUTO_LENGTH, Invoke, &instance->calls.back(),
                         &function);
    exports[call.signature.name] = Napi::Value(env, function);
  });

  Napi::Object constants = Napi::Object::New(env);
  ForEach(&Family::constants, [&](const Constant &constant) { constants[constant.name] = constant.value; });
  exports["constants"] = constants;
  exports["settleLevel"] = Napi::Function::New<SettleLevel>(env);
  exports["listKernels"] = Napi::Function::New<ListKernels>(env);
  exports["host"] = instance->host.Export(env);
  return exports;
}

}  // namespace
}  // namespace tricrypt

using tricrypt::Init;
NODE_API_MODULE(tricrypt, Init)
