#pragma once

#include <string_view>

// Links the file at `path` (from the project's root) into the read-only data, and defines
// `std::string_view name()` to return it. The source needs scales_embed() in its CMakeLists.txt.
#define SCALES_EMBED(name, path)                                                                   \
  asm(".pushsection .rodata\n.balign 64\nscales_" #name "_begin:\n.incbin \"" SCALES_ROOT "/" path \
      "\"\nscales_" #name "_end:\n.popsection");                                                   \
  extern "C" __attribute__((visibility("hidden"))) const char scales_##name##_begin[];             \
  extern "C" __attribute__((visibility("hidden"))) const char scales_##name##_end[];               \
  static std::string_view name() { return {scales_##name##_begin, scales_##name##_end}; }
