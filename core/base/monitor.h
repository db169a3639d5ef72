#pragma once

#include <string_view>

namespace scales {

// The link from long work back to its caller. Use it on the calling thread only. This base class
// never interrupts and shows nothing.
class Monitor {
 public:
  virtual ~Monitor() = default;

  // Throws Interrupted when the caller wants the work to stop. Costs about one clock reading; call
  // it at least every 50 ms.
  virtual void Poll() {}

  // Says that `fraction` (0 to 1) of the named stage is done.
  virtual void Report(std::string_view /*stage*/, double /*fraction*/) {}
};

}  // namespace scales
