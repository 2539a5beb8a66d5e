#include "family.h"
#include "schemes/batch/scheme.h"

namespace tricrypt {
namespace {

Result DetectCpu() { return tc_cpu_detect(); }
Result GetLevel() { return tc_get_level(); }

constexpr Call kCalls[] = {Bind<DetectCpu>("detectCpu"), Bind<GetLevel>("getLevel")};
constexpr Constant kConstants[] = {{"MAX_WORKERS", kMaxWorkers},
                                   {"SCRATCH_SIZE", kScratchSize},
                                   {"BATCH_SEED_SIZE", TC_BATCH_SEED_SIZE},
                                   {"BATCH_MAX_STEP_ITEMS", TC_BATCH_MAX_ITEMS},
                                   {"VERDICT_INVALID", TC_VERDICT_INVALID}};

}  // namespace

const Family kCore{kCalls, {}, kConstants, {}};

}  // namespace tricrypt
