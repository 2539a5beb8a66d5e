// Jobs' working memory. It comes straight from the operating system, and is kept between jobs because
// touching fresh pages can cost as much as solving a puzzle in them.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace tricrypt {

class Workspace {
 public:
  // Null if the system refuses.
  static std::unique_ptr<Workspace> Allocate(size_t size);
  Workspace(const Workspace &) = delete;
  Workspace &operator=(const Workspace &) = delete;
  ~Workspace();

  uint8_t *data() const { return data_; }
  size_t size() const { return size_; }

 private:
  Workspace() = default;

  void *mapping_ = nullptr;
  size_t mapping_size_ = 0;
  uint8_t *data_ = nullptr;
  size_t size_ = 0;
};

// A workspace, and how much of it is in use.
struct Block {
  std::unique_ptr<Workspace> workspace;
  size_t size = 0;
};

// The idle workspaces of one JavaScript thread. Each is kept for a second after its own last use.
class WorkspacePool {
 public:
  // Its workspace is null if the system refuses.
  Block Take(size_t size);
  void Put(Block block);
  size_t IdleBytes() const;

  // Frees those whose time is up. Returns the milliseconds until the next one's is, or 0 if none is left.
  int64_t ReleaseOld();

 private:
  using Clock = std::chrono::steady_clock;

  struct Idle {
    std::unique_ptr<Workspace> workspace;
    Clock::time_point expiry;
  };

  std::unique_ptr<Workspace> Reuse(size_t size);

  std::vector<Idle> idle_;  // Oldest first
};

}  // namespace tricrypt
