// Turns JavaScript values into the checked arguments of a call or a job.
#pragma once

#include <node_api.h>

#include "call.h"

namespace tricrypt {

class Arguments {
 public:
  enum class Lifetime {
    kThisCall,  // Points into JavaScript's memory, unless another thread could change it
    kLonger,    // Copies everything, since JavaScript may move, shrink or free it
  };

  Arguments() {}
  Arguments(const Arguments &) = delete;
  Arguments &operator=(const Arguments &) = delete;
  ~Arguments() {
    if (copied_) WipeCopies();
  }

  // `values` has an entry for each parameter. `scratch` is null where there is none.
  tc_status Read(napi_env env, const Signature &signature, const napi_value *values, uint8_t *scratch,
                 Lifetime lifetime);

  // Before Read: the argument at `index` is in memory that outlives this object, and its value is passed
  // over.
  void Place(uint32_t index, const Arg &arg) {
    list_[index] = arg;
    placed_ |= 1u << index;
  }

  // Copies what a kLonger reading has written back into `values`.
  tc_status WriteBack(napi_env env, const Signature &signature, const napi_value *values) const;

  const Arg *list() const { return list_; }

 private:
  tc_status CopyPrivately(uint32_t index, Access access);
  void WipeCopies();

  Arg list_[kMaxParams];
  uint32_t copied_ = 0, placed_ = 0;  // A bit for each argument
};

}  // namespace tricrypt
