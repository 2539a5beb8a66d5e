// Jobs' working memory. It comes straight from the operating system, and is kept between jobs because
// touching fresh pages can cost as much as solving a puzzle in them.
#pragma once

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

// The idle workspaces of one JavaScript thread.
class WorkspacePool {
 public:
  // At least `size` bytes, or null.
  std::unique_ptr<Workspace> Take(size_t size);
  void Put(std::unique_ptr<Workspace> workspace);
  void Clear() { idle_.clear(); }
  size_t IdleBytes() const;

 private:
  std::vector<std::unique_ptr<Workspace>> idle_;  // Oldest first
};

}  // namespace tricrypt
