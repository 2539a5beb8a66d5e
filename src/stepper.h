// Runs a job on one worker, a piece at a time.
#pragma once

#include "job.h"

namespace tricrypt {

// A job's status while it has pieces left. Otherwise it is TC_OK or an error.
constexpr Result kUnfinished = 1;

class Stepper {
 public:
  Result Step(const Job &job, const Arg *args, const Resources &resources) {
    if (next_.index == 0) {
      pieces_ = job.plan(args, resources, next_.phase);
      if (pieces_ <= 0) return pieces_;
    }
    job.run(args, resources, next_);
    if (++next_.index == pieces_) next_ = {next_.phase + 1, 0, 0};
    return kUnfinished;
  }

 private:
  Piece next_{};
  Result pieces_ = 0;
};

}  // namespace tricrypt
