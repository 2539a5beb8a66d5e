// `binding.host`: the JobHost of lib/internal/jobs.js, for one JavaScript thread.
// Tasks and lists are known to JavaScript by number, so a stale or invented one can only be refused.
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

  Result Measure(Info info);        // (job, args, workers)
  Result RunSync(Info info);        // (job, args, 1)
  Result Open(Info info);           // (job, args, workers)
  Result Advance(Info info);        // (task, done)
  Result WorkspaceSize(Info info);  // (task)
  Result AskToYield(Info info);     // (task)
  Result Stop(Info info);           // (task)
  Result Close(Info info);          // (task, args or nothing)
  Result PackList(Info info);       // (size, write)
  Result ReleaseList(Info info);    // (list)
  Result IdleBytes(Info) { return static_cast<Result>(pool_.IdleBytes()); }
  Result ReleaseIdle(Info) { return pool_.ReleaseOld(); }

  template <Result (JobHost::*kMethod)(Info)>
  void Bind(Napi::Object host, const char *name);

  Result Prepare(Info info, Arguments::Lifetime lifetime, std::unique_ptr<Task> &task);
  Block TakeList(int64_t id);
  Tasks::iterator Find(Info info);
  Tasks::iterator FindIdle(Info info);

  std::vector<const Job *> jobs_;
  Tasks tasks_;
  std::unordered_map<int64_t, Block> lists_;  // Those that no task has taken
  int64_t last_id_ = 0;
  WorkspacePool pool_;
};

}  // namespace tricrypt
