// The two ways to run a task off the JavaScript thread.
#pragma once

#include <napi.h>

#include <memory>

#include "node/task.h"

namespace tricrypt {

// Runs one slice on libuv's pool, then calls `done` with the status.
void RunSliceOnPool(std::shared_ptr<Task> task, const Napi::Function &done);

// Runs the task on threads of our own until it ends or yields, then calls `done` with the status. If the
// JavaScript thread ends first, the task is stopped and joined. False, and no call, if no thread could be
// started.
bool RunOnOwnThreads(std::shared_ptr<Task> task, const Napi::Function &done);

}  // namespace tricrypt
