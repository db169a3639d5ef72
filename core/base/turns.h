// Hides the wait for memory on one thread. A job asks for what it will read next and passes its
// turn; by its next turn the memory has arrived.
#pragma once

#include <array>
#include <coroutine>
#include <cstddef>
#include <memory>

namespace scales {

// A coroutine that passes its turn with `co_await kNextTurn`. It starts on its first turn.
class [[nodiscard]] Job {
 public:
  struct promise_type {  // NOLINT(readability-identifier-naming): the language names it.
    Job get_return_object() {
      return Job(std::coroutine_handle<promise_type>::from_promise(*this).address());
    }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { throw; }
  };

  Job() = default;

  // Returns false when the job is done.
  bool TakeTurn() {
    const auto handle = std::coroutine_handle<>::from_address(frame_.get());
    handle.resume();
    return !handle.done();
  }

  void Finish() {
    while (TakeTurn()) continue;
  }

 private:
  struct Destroy {
    void operator()(void* frame) const { std::coroutine_handle<>::from_address(frame).destroy(); }
  };

  explicit Job(void* frame) : frame_(frame) {}

  std::unique_ptr<void, Destroy> frame_;
};

inline constexpr std::suspend_always kNextTurn;

// Finishes the jobs start(0) to start(count - 1), a few at a time.
template <typename Start>
void RunInTurns(size_t count, const Start& start) {
  std::array<Job, 4> jobs;
  size_t running = 0;
  for (size_t started = 0; started < count || running > 0;) {
    while (started < count && running < jobs.size()) jobs[running++] = start(started++);
    for (size_t i = running; i-- > 0;) {
      if (!jobs[i].TakeTurn()) std::swap(jobs[i], jobs[--running]);
    }
  }
}

}  // namespace scales
