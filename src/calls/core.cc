#include "family.h"

namespace tricrypt {
namespace {

Result DetectCpu() { return tc_cpu_detect(); }
Result GetLevel() { return tc_get_level(); }

constexpr Call kCalls[] = {Bind<DetectCpu>("detectCpu"), Bind<GetLevel>("getLevel")};
constexpr Constant kConstants[] = {{"MAX_WORKERS", kMaxWorkers}, {"SCRATCH_SIZE", kScratchSize}};

}  // namespace

const Family kCore{kCalls, {}, kConstants, {}};

}  // namespace tricrypt
