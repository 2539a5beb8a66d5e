#include "node/workspace.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(data, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(data, size) ((void)0)
#endif

namespace tricrypt {
namespace {

constexpr size_t kHugePage = size_t{2} << 20;
constexpr size_t kSmallest = size_t{64} << 10;
constexpr size_t kMaxIdle = 8;
constexpr std::chrono::milliseconds kIdleTime{1000};
// Before one this large is allocated the idle ones go, so that two puzzles' tables never add up.
constexpr size_t kLarge = size_t{16} << 20;

#ifdef _WIN32
void *Map(size_t size) { return VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE); }
void Unmap(void *mapping, size_t) { VirtualFree(mapping, 0, MEM_RELEASE); }
#else
void *Map(size_t size) {
  void *mapping = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return mapping == MAP_FAILED ? nullptr : mapping;
}
void Unmap(void *mapping, size_t size) { munmap(mapping, size); }
#endif

}  // namespace

std::unique_ptr<Workspace> Workspace::Allocate(size_t size) {
  if (size > SIZE_MAX - kHugePage) return nullptr;
  std::unique_ptr<Workspace> workspace(new Workspace);
  const size_t slack = size >= kHugePage ? kHugePage - 1 : 0;
  workspace->size_ = size < kSmallest ? kSmallest : size;
  workspace->mapping_size_ = workspace->size_ + slack;
  workspace->mapping_ = Map(workspace->mapping_size_);
  if (!workspace->mapping_) return nullptr;
  auto *start = static_cast<uint8_t *>(workspace->mapping_);
  workspace->data_ = start + ((0 - reinterpret_cast<uintptr_t>(start)) & slack);
#ifdef MADV_HUGEPAGE
  if (slack) madvise(workspace->data_, size, MADV_HUGEPAGE);
#endif
  return workspace;
}

Workspace::~Workspace() {
  ASAN_UNPOISON_MEMORY_REGION(data_, data_ ? size_ : 0);
  if (mapping_) Unmap(mapping_, mapping_size_);
}

// The newest that fits, so that any surplus grows old. A much larger one is left to grow old too.
std::unique_ptr<Workspace> WorkspacePool::Reuse(size_t size) {
  for (size_t i = idle_.size(); i-- > 0;) {
    const size_t has = idle_[i].workspace->size();
    if (has < size || has / 2 > size + kSmallest) continue;
    std::unique_ptr<Workspace> workspace = std::move(idle_[i].workspace);
    idle_.erase(idle_.begin() + static_cast<ptrdiff_t>(i));
    return workspace;
  }
  return nullptr;
}

Block WorkspacePool::Take(size_t size) {
  std::unique_ptr<Workspace> workspace = Reuse(size);
  if (!workspace) {
    if (size >= kLarge) idle_.clear();
    workspace = Workspace::Allocate(size);
    if (!workspace) return {};
  }
  ASAN_UNPOISON_MEMORY_REGION(workspace->data(), size);
  ASAN_POISON_MEMORY_REGION(workspace->data() + size, workspace->size() - size);
  return {std::move(workspace), size};
}

// It frees old ones too, since no timer fires in a program that makes only synchronous calls.
void WorkspacePool::Put(Block block) {
  if (!block.workspace) return;
  const Clock::time_point now = Clock::now();
  while (!idle_.empty() && (idle_.size() == kMaxIdle || idle_.front().expiry <= now))
    idle_.erase(idle_.begin());
  idle_.push_back({std::move(block.workspace), now + kIdleTime});
}

int64_t WorkspacePool::ReleaseOld() {
  const Clock::time_point now = Clock::now();
  while (!idle_.empty() && idle_.front().expiry <= now) idle_.erase(idle_.begin());
  return idle_.empty() ? 0 : std::chrono::ceil<std::chrono::milliseconds>(idle_.front().expiry - now).count();
}

size_t WorkspacePool::IdleBytes() const {
  size_t total = 0;
  for (const Idle &idle : idle_) total += idle.workspace->size();
  return total;
}

}  // namespace tricrypt
