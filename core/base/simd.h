// Chooses among the instruction sets that Highway compiles a file for. Include it before Highway.
// Highway's own dispatch is in its shared library, which spends 3 ms timing a clock when it loads.
#pragma once

#include <cstdint>

// Leaves AVX-512, AVX2, NEON and the portable fallback. The others would slow the build for little
// gain, or have vectors that cannot be put in arrays.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// The version of a function in HWY_NAMESPACE for the instruction set in use.
#define SCALES_DISPATCH(name)                          \
  ChooseForSimd<decltype(&HWY_STATIC_DISPATCH(name))>( \
      HWY_CHOOSE_AVX3(name), HWY_CHOOSE_AVX2(name), &HWY_STATIC_DISPATCH(name))

namespace scales {

// kBaseline is what the compiler assumes anyway, which on 64-bit ARM is NEON.
enum class Simd : uint8_t { kBaseline, kAvx2, kAvx512 };

// The widest that the processor has. Tests may lower it while no other thread runs.
extern Simd simd_in_use;

// A version that was not compiled is null.
template <typename Function>
Function ChooseForSimd(Function avx512, Function avx2, Function baseline) {
  if (simd_in_use >= Simd::kAvx512 && avx512 != nullptr) return avx512;
  return simd_in_use >= Simd::kAvx2 && avx2 != nullptr ? avx2 : baseline;
}

}  // namespace scales
