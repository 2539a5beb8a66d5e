// A thread with enough stack for any job. musl gives a std::thread 128 KiB, and pairings in lanes need more.
#ifndef TRICRYPT_NODE_THREAD_H
#define TRICRYPT_NODE_THREAD_H

#include <system_error>

#ifdef _WIN32
#include <thread>
#else
#include <pthread.h>

#include <functional>
#include <memory>
#include <utility>
#endif

namespace tricrypt {

#ifdef _WIN32
// A thread here has at least 1 MiB.
using Thread = std::thread;
#else
// As much of std::thread as we use. It must be joined before it is destroyed or assigned to.
class Thread {
 public:
  Thread() = default;

  // Throws std::system_error if the system refuses.
  explicit Thread(std::function<void()> work)
      : work_(std::make_unique<std::function<void()> >(std::move(work))) {
    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (error == 0) {
      size_t usual = 0;
      error = pthread_attr_getstacksize(&attributes, &usual);
      if (error == 0 && usual < kMinStackBytes)
        error = pthread_attr_setstacksize(&attributes, kMinStackBytes);
      if (error == 0) error = pthread_create(&id_, &attributes, Run, work_.get());
      pthread_attr_destroy(&attributes);
    }
    if (error != 0) throw std::system_error(error, std::generic_category());
  }

  bool joinable() const { return work_ != nullptr; }

  void join() {
    pthread_join(id_, nullptr);
    work_.reset();
  }

 private:
  static constexpr size_t kMinStackBytes = 2 << 20;

  static void *Run(void *work) noexcept {
    (*static_cast<std::function<void()> *>(work))();
    return nullptr;
  }

  std::unique_ptr<std::function<void()> > work_;
  pthread_t id_{};
};
#endif

}  // namespace tricrypt

#endif
