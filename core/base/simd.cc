#include "core/base/simd.h"

namespace scales {
namespace {

Simd WidestSimd() {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")) {
    const bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
    return wide ? Simd::kAvx512 : Simd::kAvx2;
  }
#endif
  return Simd::kBaseline;
}

}  // namespace

Simd simd_in_use = WidestSimd();

}  // namespace scales
