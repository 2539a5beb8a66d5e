#include "node/background.h"

#include <system_error>

#include "node/thread.h"

namespace tricrypt {
namespace {

Napi::Value ToNumber(Napi::Env env, Result status) {
  return Napi::Number::New(env, static_cast<double>(status));
}

class Slice : public Napi::AsyncWorker {
 public:
  Slice(std::shared_ptr<Task> task, const Napi::Function &done)
      : Napi::AsyncWorker(done, "tricrypt"), task_(std::move(task)) {}

 private:
  void Execute() override { status_ = task_->RunSlice(); }

  // Lets go first: the callback may close the task, which must then be free to wipe its copies.
  void OnOK() override {
    task_.reset();
    Callback().Call({ToNumber(Env(), status_)});
  }

  std::shared_ptr<Task> task_;
  Result status_ = TC_OK;
};

// Owned by its thread-safe function. The thread is never detached: one that outlives a terminated worker's
// function aborts Node 20 and 22.
class OwnThread {
 public:
  static bool Start(std::shared_ptr<Task> task, const Napi::Function &done) {
    const Napi::Env env = done.Env();
    auto *self = new OwnThread(std::move(task));
    if (napi_create_threadsafe_function(env, done, nullptr, Napi::String::New(env, "tricrypt"), 0, 1, self,
                                        Finalize, self, Report, &self->report_) != napi_ok) {
      delete self;
      return false;
    }
    // Hooks run newest first, so this one joins while the function still exists.
    self->hooked_ = napi_add_env_cleanup_hook(env, OnTeardown, self) == napi_ok;
    try {
      self->thread_ = Thread([self] { self->Run(); });
      return true;
    } catch (const std::system_error &) {
      self->Join();  // Lets go at once: the caller closes the task long before Finalize runs.
      napi_release_threadsafe_function(self->report_, napi_tsfn_release);
      return false;
    }
  }

 private:
  explicit OwnThread(std::shared_ptr<Task> task) : task_(std::move(task)) {}

  void Run() {
    status_ = task_->RunAll();
    if (napi_call_threadsafe_function(report_, nullptr, napi_tsfn_nonblocking) == napi_closing) return;
    napi_release_threadsafe_function(report_, napi_tsfn_release);
  }

  void Join() {
    if (thread_.joinable()) thread_.join();
    task_.reset();
  }

  void StopAndJoin() {
    if (task_) task_->Stop();
    Join();
  }

  // A null `env` means that the call is draining after Finalize, when `context` is gone.
  static void Report(napi_env env, napi_value done, void *context, void *) {
    if (!env) return;
    auto *self = static_cast<OwnThread *>(context);
    self->Join();
    Napi::Function(env, done).Call({ToNumber(env, self->status_)});
  }

  static void OnTeardown(void *data) {
    auto *self = static_cast<OwnThread *>(data);
    self->hooked_ = false;
    self->StopAndJoin();
  }

  static void Finalize(napi_env env, void *data, void *) {
    std::unique_ptr<OwnThread> self(static_cast<OwnThread *>(data));
    if (self->hooked_) napi_remove_env_cleanup_hook(env, OnTeardown, data);
    self->StopAndJoin();
  }

  std::shared_ptr<Task> task_;
  Thread thread_;
  napi_threadsafe_function report_ = nullptr;
  Result status_ = TC_OK;
  bool hooked_ = false;
};

}  // namespace

void RunSliceOnPool(std::shared_ptr<Task> task, const Napi::Function &done) {
  (new Slice(std::move(task), done))->Queue();
}

bool RunOnOwnThreads(std::shared_ptr<Task> task, const Napi::Function &done) {
  return OwnThread::Start(std::move(task), done);
}

}  // namespace tricrypt
