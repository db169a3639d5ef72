#pragma once

namespace scales {

// Starts to fetch the cache line at `address`.
inline void PrefetchLine(const void* address) {
  __builtin_prefetch(address);
  asm volatile(
      "");  // Or GCC finds that a function which only prefetches does nothing, and drops it.
}

}  // namespace scales
