// The job that verifies a list of items of any scheme. It deals runs of items out to the workers, and each
// piece is one step of the C library's batch (schemes/batch/batch.h).
//
// A scheme plugs in with an aggregate of the argument kinds that hold its options. It has `kScheme`, its
// tc_batch_scheme, and `ToC()`, which gives the options as that scheme reads them. If the scheme's items
// have outputs, one member is the `Out<> outputs` that takes them, back to back.
#pragma once

#include "core/bytes.h"
#include "job.h"
#include "schemes/batch/batch.h"

namespace tricrypt {

template <typename Options>
auto OutputsOf(const Options *options) -> decltype(options->outputs) {
  return options->outputs;
}
inline Out<> OutputsOf(const void *) { return Out<>(Arg{}); }

template <typename Options>
class BatchJob {
 public:
  // Unless `each` is set, the verdicts only say whether all are valid: one bad item condemns others too.
  template <typename... Kinds>
  BatchJob(Out<> verdicts, List parts, In<TC_BATCH_SEED_SIZE> seed, U32 each, U32 step_items, U32 step_bytes,
           Kinds... options)
      : verdicts_(verdicts),
        parts_(parts),
        seed_(seed),
        each_(each != 0),
        step_items_(step_items),
        step_bytes_(step_bytes),
        options_{options...} {}

  Result Measure(uint32_t workers) const {
    if (parts_.count() != uint64_t{Options::kScheme.part_count} * verdicts_.size) return TC_ERR_ARGUMENT;
    if (step_items_ == 0 || step_items_ > TC_BATCH_MAX_ITEMS || step_bytes_ == 0) return TC_ERR_ARGUMENT;
    if (BatchSize(0) == 0) return TC_ERR_ARGUMENT;
    if (OutputsOf(&options_).size != uint64_t{OutputSize()} * verdicts_.size) return TC_ERR_ARGUMENT;
    return static_cast<Result>(ShareSize(workers)) * workers;
  }

  Result Plan(const Resources &resources, uint32_t phase) const {
    if (phase == 0) memset(verdicts_.data, TC_VERDICT_INVALID, verdicts_.size);
    bool unfinished = false;
    for (uint32_t worker = 0; worker < resources.workers; worker++) {
      Progress &progress = ProgressOf(resources, worker);
      if (phase == 0) progress = {worker, nullptr, false};
      if (progress.failed) return 0;
      unfinished |= progress.run < RunCount(resources.workers);
    }
    if (!unfinished) return 0;
    return resources.workers == 1 ? 1 : resources.workers * kStepsBetweenBarriers;
  }

  void Run(const Resources &resources, const Piece &piece) const {
    Progress &progress = ProgressOf(resources, piece.worker);
    const size_t runs = RunCount(resources.workers);
    if (progress.run >= runs || progress.failed) return;
    const size_t start = StartOf(progress.run, runs), count = StartOf(progress.run + 1, runs) - start;
    if (!progress.batch) progress.batch = StartRun(reinterpret_cast<tc_span *>(&progress + 1), start, count);
    if (tc_batch_step(progress.batch)) return;

    const bool failed = !each_ && !tc_batch_all_valid(progress.batch);
    if (!each_ && !failed) memset(verdicts_.data + start, TC_VERDICT_VALID, count);
    progress = {progress.run + resources.workers, nullptr, failed};
  }

 private:
  // A worker's share of the workspace is this, then the parts of its run, then the C library's batch.
  struct Progress {
    size_t run;
    tc_batch *batch;  // Null between runs
    bool failed;
  };

  static constexpr uint32_t kStepsBetweenBarriers = 64;
  static constexpr size_t kMinSharedItems = 16, kCacheLine = 64;

  static size_t DivideUp(size_t a, size_t b) { return (a + b - 1) / b; }

  // The same number for each worker, unless that would make them too short to pay.
  size_t RunCount(uint32_t workers) const {
    const size_t least = DivideUp(verdicts_.size, step_items_), even = DivideUp(least, workers) * workers;
    const size_t most = DivideUp(verdicts_.size, kMinSharedItems);
    return even <= most ? even : least > most ? least : most;
  }

  size_t StartOf(size_t run, size_t runs) const {
    return static_cast<size_t>(uint64_t{run} * verdicts_.size / runs);
  }

  size_t BatchSize(size_t items) const {
    const auto options = options_.ToC();
    return tc_batch_workspace(&Options::kScheme, &options, items);
  }

  size_t OutputSize() const {
    const auto options = options_.ToC();
    return Options::kScheme.output_size ? Options::kScheme.output_size(&options) : 0;
  }

  size_t ShareSize(uint32_t workers) const {
    const size_t items = verdicts_.size ? DivideUp(verdicts_.size, RunCount(workers)) : 0;
    const size_t parts = items * Options::kScheme.part_count * sizeof(tc_span);
    return DivideUp(sizeof(Progress) + parts + BatchSize(items), kCacheLine) * kCacheLine;
  }

  Progress &ProgressOf(const Resources &resources, uint32_t worker) const {
    const size_t offset = worker == 0 ? 0 : worker * ShareSize(resources.workers);
    return *reinterpret_cast<Progress *>(resources.workspace + offset);
  }

  tc_batch *StartRun(tc_span *parts, size_t start, size_t count) const {
    const size_t part_count = Options::kScheme.part_count;
    for (size_t i = 0; i < count * part_count; i++) parts[i] = parts_[start * part_count + i];
    const auto options = options_.ToC();
    const tc_batch_request request{&Options::kScheme,
                                   &options,
                                   parts,
                                   count,
                                   seed_.data,
                                   each_ ? TC_BATCH_EACH : TC_BATCH_ALL,
                                   verdicts_.data + start,
                                   step_items_,
                                   step_bytes_,
                                   OutputsOf(&options_).data + start * OutputSize()};
    return tc_batch_start(&request, parts + count * part_count);
  }

  Out<> verdicts_;
  List parts_;
  In<TC_BATCH_SEED_SIZE> seed_;
  bool each_;
  uint32_t step_items_, step_bytes_;
  Options options_;
};

// Binds the batch of `Options`, whose members are `Kinds` in order, for lib/internal/batch/.
template <typename Options, typename... Kinds>
constexpr Job BindBatch(const char *name) {
  return BindJob<BatchJob<Options>, Out<>, List, In<TC_BATCH_SEED_SIZE>, U32, U32, U32, Kinds...>(name);
}

}  // namespace tricrypt
