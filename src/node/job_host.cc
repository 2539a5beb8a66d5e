#include "node/job_host.h"

#include "family.h"
#include "node/background.h"

namespace tricrypt {
namespace {

// Zero, which names no job, task or count, for anything but a number.
int64_t ToInteger(const Napi::Value &value) {
  return value.IsNumber() ? value.As<Napi::Number>().Int64Value() : 0;
}

// Fetches every element before any is looked into, so that a getter cannot detach one already checked.
bool ReadElements(const Napi::Value &array, const Signature &signature, napi_value *values) {
  if (!array.IsArray()) return false;
  for (uint32_t i = 0; i < signature.count; i++) {
    if (napi_get_element(array.Env(), array, i, &values[i]) != napi_ok) return false;
  }
  return true;
}

}  // namespace

template <Result (JobHost::*kMethod)(JobHost::Info)>
void JobHost::Bind(Napi::Object host, const char *name) {
  host[name] = Napi::Function::New(
      host.Env(),
      [this](Info info) {
        return Napi::Number::New(info.Env(), static_cast<double>((this->*kMethod)(info)));
      },
      name);
}

Napi::Object JobHost::Export(Napi::Env env) {
  Napi::Object host = Napi::Object::New(env), jobs = Napi::Object::New(env);
  ForEach(&Family::jobs, [&](const Job &job) {
    jobs_.push_back(&job);
    Napi::Object entry = Napi::Object::New(env);
    entry["id"] = static_cast<double>(jobs_.size());
    entry["ownThreads"] = (job.traits & kOwnThreads) != 0;
    jobs[job.signature.name] = entry;
  });
  host["jobs"] = jobs;
  Bind<&JobHost::Measure>(host, "measure");
  Bind<&JobHost::RunSync>(host, "runSync");
  Bind<&JobHost::Open>(host, "open");
  Bind<&JobHost::Advance>(host, "advance");
  Bind<&JobHost::WorkspaceSize>(host, "workspaceSize");
  Bind<&JobHost::AskToYield>(host, "yield");
  Bind<&JobHost::Stop>(host, "stop");
  Bind<&JobHost::Close>(host, "close");
  Bind<&JobHost::PackList>(host, "packList");
  Bind<&JobHost::ReleaseList>(host, "releaseList");
  Bind<&JobHost::IdleBytes>(host, "idleBytes");
  Bind<&JobHost::ReleaseIdle>(host, "releaseIdle");
  return host;
}

Result JobHost::Prepare(Info info, Arguments::Lifetime lifetime, std::unique_ptr<Task> &task) {
  const int64_t id = ToInteger(info[0]), workers = ToInteger(info[2]);
  if (id < 1 || id > static_cast<int64_t>(jobs_.size()) || workers < 1 || workers > kMaxWorkers) {
    return TC_ERR_ARGUMENT;
  }
  const Job &job = *jobs_[static_cast<size_t>(id - 1)];
  napi_value values[kMaxParams];
  if (!ReadElements(info[1], job.signature, values)) return TC_ERR_ARGUMENT;
  task = std::make_unique<Task>(job, static_cast<uint32_t>(workers));
  for (uint32_t i = 0; i < job.signature.count; i++) {
    if (job.signature.params[i].access != Access::kList) continue;
    if (Block list = TakeList(ToInteger({info.Env(), values[i]})); list.workspace)
      task->Adopt(i, std::move(list));
  }
  return task->arguments().Read(info.Env(), job.signature, values, nullptr, lifetime);
}

Result JobHost::Measure(Info info) {
  std::unique_ptr<Task> task;
  if (Result status = Prepare(info, Arguments::Lifetime::kThisCall, task)) return status;
  return task->Measure();
}

Result JobHost::RunSync(Info info) {
  std::unique_ptr<Task> task;
  if (Result status = Prepare(info, Arguments::Lifetime::kThisCall, task)) return status;
  if (Result status = task->AcquireWorkspace(pool_)) return status;
  const Result status = task->RunAll();
  task->ReleaseBlocks(pool_);
  return status;
}

Result JobHost::Open(Info info) {
  std::unique_ptr<Task> task;
  if (Result status = Prepare(info, Arguments::Lifetime::kLonger, task)) return status;
  if (Result size = task->Measure(); size < 0) return size;
  tasks_[++last_id_] = std::move(task);
  return last_id_;
}

Result JobHost::Advance(Info info) {
  const auto found = FindIdle(info);
  if (found == tasks_.end() || !info[1].IsFunction()) return TC_ERR_ARGUMENT;
  const std::shared_ptr<Task> &task = found->second;
  const auto done = info[1].As<Napi::Function>();
  if (Result status = task->AcquireWorkspace(pool_)) return status;
  task->AskToYield(false);
  if (task->NeedsOwnThreads()) return RunOnOwnThreads(task, done) ? TC_OK : TC_ERR_LIMIT;
  RunSliceOnPool(task, done);
  return TC_OK;
}

Result JobHost::WorkspaceSize(Info info) {
  const auto found = FindIdle(info);
  return found == tasks_.end() ? Result{TC_ERR_ARGUMENT} : found->second->Measure();
}

Result JobHost::AskToYield(Info info) {
  const auto found = Find(info);
  if (found == tasks_.end()) return TC_ERR_ARGUMENT;
  found->second->AskToYield(true);
  return TC_OK;
}

Result JobHost::Stop(Info info) {
  const auto found = Find(info);
  if (found == tasks_.end()) return TC_ERR_ARGUMENT;
  found->second->Stop();
  return TC_OK;
}

Result JobHost::Close(Info info) {
  const auto found = FindIdle(info);
  if (found == tasks_.end()) return TC_ERR_ARGUMENT;
  const std::shared_ptr<Task> task = std::move(found->second);
  tasks_.erase(found);
  task->ReleaseBlocks(pool_);
  if (info[1].IsUndefined()) return TC_OK;
  napi_value values[kMaxParams];
  if (!ReadElements(info[1], task->job().signature, values)) return TC_ERR_ARGUMENT;
  return task->arguments().WriteBack(info.Env(), task->job().signature, values);
}

// The memory is ours, so it outlasts a terminated worker's heap. JavaScript sees it only while `write` runs.
Result JobHost::PackList(Info info) {
  const Napi::Env env = info.Env();
  const int64_t size = ToInteger(info[0]);
  if (size < 1 || size > INT32_MAX || !info[1].IsFunction()) return TC_ERR_ARGUMENT;
  Block list = pool_.Take(static_cast<size_t>(size));
  if (!list.workspace) return TC_ERR_LIMIT;

  // Electron refuses external memory.
  napi_value buffer, view;
  if (napi_create_external_arraybuffer(env, list.workspace->data(), list.size, nullptr, nullptr, &buffer) !=
      napi_ok) {
    return TC_ERR_BACKEND;
  }
  const bool written =
      napi_create_typedarray(env, napi_uint8_array, list.size, buffer, 0, &view) == napi_ok &&
      napi_call_function(env, env.Undefined(), info[1], 1, &view, nullptr) == napi_ok;
  // `write` fails in a worker that is being terminated, where detaching would abort the process. Memory that
  // stays attached is never reused, and is freed with the host.
  lists_[++last_id_] = std::move(list);
  return written && napi_detach_arraybuffer(env, buffer) == napi_ok ? last_id_ : Result{TC_ERR_BACKEND};
}

Result JobHost::ReleaseList(Info info) {
  pool_.Put(TakeList(ToInteger(info[0])));
  return TC_OK;
}

Block JobHost::TakeList(int64_t id) {
  auto entry = lists_.extract(id);
  return entry ? std::move(entry.mapped()) : Block{};
}

JobHost::Tasks::iterator JobHost::Find(Info info) { return tasks_.find(ToInteger(info[0])); }

// Whatever runs a task shares its ownership, and lets go on this thread.
JobHost::Tasks::iterator JobHost::FindIdle(Info info) {
  const auto found = Find(info);
  return found != tasks_.end() && found->second.use_count() == 1 ? found : tasks_.end();
}

}  // namespace tricrypt
