// `binding.host`: the JobHost of lib/internal/jobs.js, for one JavaScript thread.
// Tasks are known to JavaScript by number, so a stale or invented one can only be refused.
#pragma once

#include <napi.h>

#include <memory>
#include <unordered_map>
#include <vector>

#include "node/task.h"

namespace tricrypt {

class JobHost {
 public:
  Napi::Object Export(Napi::Env env);

 private:
  using Info = const Napi::CallbackInfo &;
  using Tasks = std::unordered_map<int64_t, std::shared_ptr<Task>>;

  Result Measure(Info info);  // (job, args, workers)
  Result RunSync(Info info);  // (job, args, 1)
  Result Open(Info info);     // (job, args, workers)
  Result Advance(Info info);  // (task, done)
  Result Stop(Info info);     // (task)
  Result Close(Info info);    // (task, args or nothing)
  Result IdleBytes(Info) { return static_cast<Result>(pool_.IdleBytes()); }
  Result ReleaseIdle(Info);

  template <Result (JobHost::*kMethod)(Info)>
  void Bind(Napi::Object host, const char *name);

  Result Prepare(Info info, Arguments::Lifetime lifetime, std::unique_ptr<Task> &task) const;
  Tasks::iterator Find(Info info);
  Tasks::iterator FindIdle(Info info);
  void Recycle(Task &task);

  std::vector<const Job *> jobs_;
  Tasks tasks_;
  int64_t last_task_ = 0;
  WorkspacePool pool_;
};

}  // namespace tricrypt
