#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "core/base/monitor.h"

namespace scales {

// Runs numbered tasks on several threads. The calling thread is worker 0 and polls the monitor
// between its tasks, so tasks should take under 50 ms. Not thread-safe itself.
class WorkerPool {
 public:
  using Task = std::function<void(size_t index, size_t worker)>;

  // Zero threads means one for each core. Starts fewer when the system refuses more.
  WorkerPool(size_t threads, Monitor& monitor);
  ~WorkerPool();

  size_t size() const { return threads_.size() + 1; }
  Monitor& monitor() const { return monitor_; }
  // What a long task polls: it throws once the caller is interrupted or another task has failed.
  Monitor& MonitorFor(size_t worker) { return worker == 0 ? monitor_ : relay_; }

  // Calls task(index, worker) for each index below `count` and waits for them all. The first
  // exception skips the tasks not yet begun and is rethrown here. The calling thread does
  // `own_work` before it joins in.
  void Run(size_t count, const Task& task, const std::function<void()>& own_work = {});

 private:
  struct Relay : Monitor {
    void Poll() override;
    std::atomic<bool> stopped = false;
  };

  void Serve(size_t worker);
  void Drain(size_t worker, const std::function<void()>& own_work = {});

  Monitor& monitor_;
  Relay relay_;
  std::atomic<size_t> next_ = 0;
  std::mutex mutex_;
  std::condition_variable changed_;
  // Written under mutex_.
  const Task* task_ = nullptr;
  size_t count_ = 0;
  size_t round_ = 0;
  size_t busy_ = 0;
  bool closing_ = false;
  std::exception_ptr failure_;
  std::vector<std::thread> threads_;
};

}  // namespace scales
