#include "node/task.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <numeric>
#include <system_error>

#include "node/thread.h"

namespace tricrypt {
namespace {

// Long enough to hide the trip through the event loop; short enough that exit and file reads barely wait.
constexpr std::chrono::milliseconds kSlice{8};
// Each turn starts threads afresh, so it is longer.
constexpr std::chrono::milliseconds kTurn{16};

}  // namespace

// Where workers wait for each other. The last to arrive plans the next phase.
class Task::Barrier {
 public:
  explicit Barrier(Task &task) : task_(task) {}

  // Works until the job or its turn ends, and returns its status.
  Result Work(uint32_t worker) {
    for (uint64_t round = 0; Wait(round); round++) task_.RunShare(worker);
    return status_;
  }

  // Ends a job whose workers could not all be started.
  void Abandon() { Open(std::unique_lock<std::mutex>(mutex_), TC_ERR_LIMIT, false); }

 private:
  // Whether there is more to do in this turn.
  bool Wait(uint64_t round) {
    std::unique_lock<std::mutex> lock(mutex_);
    if (++arrived_ < task_.resources_.workers) {
      opened_.wait(lock, [&] { return rounds_ > round; });
      return goes_on_;
    }
    arrived_ = 0;
    const Result status = task_.PlanIfPhaseEnded();
    // The first round always runs, so every turn makes progress.
    const bool goes_on = status == kUnfinished && (round == 0 || !task_.TurnIsOver());
    Open(std::move(lock), status, goes_on);
    return goes_on;
  }

  void Open(std::unique_lock<std::mutex>, Result status, bool goes_on) {
    status_ = status;
    goes_on_ = goes_on;
    rounds_++;
    opened_.notify_all();
  }

  Task &task_;
  std::mutex mutex_;
  std::condition_variable opened_;
  uint32_t arrived_ = 0;
  uint64_t rounds_ = 0;
  Result status_ = kUnfinished;
  bool goes_on_ = false;
};

Result Task::AcquireWorkspace(WorkspacePool &pool) {
  if (resources_.workspace) return TC_OK;
  const Result size = Measure();
  if (size < 0) return size;
  if (static_cast<uint64_t>(size) > SIZE_MAX) return TC_ERR_LIMIT;
  Block block = pool.Take(static_cast<size_t>(size));
  if (!block.workspace) return TC_ERR_LIMIT;
  resources_.workspace = block.workspace->data();
  resources_.size = block.size;
  blocks_.push_back(std::move(block));
  return TC_OK;
}

void Task::Adopt(uint32_t index, Block list) {
  arguments_.Place(index, {list.workspace->data(), list.size});
  blocks_.push_back(std::move(list));
}

void Task::WipeBlocks() {
  if (!(job_.traits & kHoldsSecrets)) return;
  for (const Block &block : blocks_) tc_wipe(block.workspace->data(), block.size);
}

void Task::ReleaseBlocks(WorkspacePool &pool) {
  WipeBlocks();
  for (Block &block : blocks_) pool.Put(std::move(block));
  blocks_.clear();
}

Result Task::RunSlice() {
  const auto end = Clock::now() + kSlice;
  Result status;
  do {
    status = stepper_.Step(job_, arguments_.list(), resources_);
  } while (status == kUnfinished && !stopping() && Clock::now() < end);
  return status;
}

Result Task::RunAll() {
  turn_began_ = Clock::now();
  if (resources_.workers > 1) return RunTogether();
  while (!stopping()) {
    const Result status = stepper_.Step(job_, arguments_.list(), resources_);
    if (status != kUnfinished || TurnIsOver()) return status;
  }
  return TC_ERR_STATE;
}

bool Task::TurnIsOver() const {
  return yielding_.load(std::memory_order_relaxed) && Clock::now() - turn_began_ >= kTurn;
}

// Plans the next phase if every piece of this one has run. Returns the job's status.
Result Task::PlanIfPhaseEnded() {
  if (stopping()) return TC_ERR_STATE;
  const auto has_more = [&](Result next) { return next < pieces_; };
  if (std::any_of(next_piece_.begin(), next_piece_.end(), has_more)) return kUnfinished;
  pieces_ = job_.plan(arguments_.list(), resources_, phases_planned_++);
  std::iota(next_piece_.begin(), next_piece_.end(), Result{0});
  return pieces_ > 0 ? kUnfinished : pieces_;
}

void Task::RunShare(uint32_t worker) {
  Result index = next_piece_[worker];
  while (index < pieces_ && !stopping()) {
    job_.run(arguments_.list(), resources_, {phases_planned_ - 1, static_cast<uint32_t>(index), worker});
    index += resources_.workers;
    if (TurnIsOver()) break;
  }
  next_piece_[worker] = index;
}

Result Task::RunTogether() {
  next_piece_.resize(resources_.workers);
  Barrier barrier(*this);
  std::vector<Thread> threads;
  threads.reserve(resources_.workers);
  Result status = TC_ERR_LIMIT;
  try {
    for (uint32_t worker = 1; worker < resources_.workers; worker++) {
      threads.emplace_back([&barrier, worker] { barrier.Work(worker); });
    }
    status = barrier.Work(0);
  } catch (const std::system_error &) {
    barrier.Abandon();
  }
  for (Thread &thread : threads) thread.join();
  return status;
}

}  // namespace tricrypt
