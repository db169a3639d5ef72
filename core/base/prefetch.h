#pragma once

namespace scales {

// Starts to fetch the cache line at `address`.
inline void PrefetchLine(const void* address) {
  __builtin_prefetch(address);
  // Or GCC finds that a function which only prefetches does nothing, and drops it.
  asm volatile("");
}

}  // namespace scales
