#include "core/base/worker_pool.h"

#include <utility>

#include "core/base/error.h"

namespace scales {

WorkerPool::WorkerPool(size_t threads, Monitor& monitor) : monitor_(monitor) {
  if (threads == 0) threads = std::thread::hardware_concurrency();
  threads_.reserve(threads);
  for (size_t worker = 1; worker < threads; ++worker) {
    try {
      threads_.emplace_back([this, worker] { Serve(worker); });
    } catch (const std::exception&) {
      break;  // Results do not depend on the number of threads.
    }
  }
}

WorkerPool::~WorkerPool() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void WorkerPool::Relay::Poll() {
  if (stopped) throw Interrupted();
}

void WorkerPool::Run(size_t count, const Task& task, const std::function<void()>& own_work) {
  std::unique_lock lock(mutex_);
  task_ = &task;
  count_ = count;
  next_ = 0;
  relay_.stopped = false;
  busy_ = threads_.size();
  ++round_;
  lock.unlock();
  changed_.notify_all();
  Drain(0, own_work);
  lock.lock();
  while (!changed_.wait_for(lock, std::chrono::milliseconds(20), [this] { return busy_ == 0; })) {
    lock.unlock();
    Drain(0);  // With no task left, this only polls.
    lock.lock();
  }
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void WorkerPool::Serve(size_t worker) {
  std::unique_lock lock(mutex_);
  for (size_t served = 0;; ++served) {
    changed_.wait(lock, [&] { return closing_ || round_ != served; });
    if (closing_) return;
    lock.unlock();
    Drain(worker);
    lock.lock();
    if (--busy_ == 0) changed_.notify_all();
  }
}

void WorkerPool::Drain(size_t worker, const std::function<void()>& own_work) {
  try {
    if (own_work) own_work();
    if (worker == 0) monitor_.Poll();
    for (size_t index = next_++; index < count_; index = next_++) {
      (*task_)(index, worker);
      if (worker == 0) monitor_.Poll();
    }
  } catch (...) {
    next_ = count_;
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
    relay_.stopped = true;
  }
}

}  // namespace scales
