#pragma once

#include <atomic>
#include <cstdint>

namespace scales::test {

// Counts events, such as allocations or writes, and says when one is to fail.
class Fuse {
 public:
  // The event with that number, from 1, fails; if `lasting`, so do all after it. 0 only counts.
  void Light(int64_t at, bool lasting = false) {
    count_ = 0;
    lasting_ = lasting;
    at_ = at;
  }

  // Returns the number of events since Light.
  int64_t PutOut() {
    at_ = 0;
    return count_;
  }

  bool Blows() {
    const int64_t number = ++count_;
    const int64_t at = at_;
    return at > 0 && (number == at || (lasting_ && number > at));
  }

 private:
  std::atomic<int64_t> count_ = 0;
  std::atomic<int64_t> at_ = 0;
  std::atomic<bool> lasting_ = false;
};

}  // namespace scales::test
