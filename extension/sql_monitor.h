#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "core/base/monitor.h"
#include "extension/statement.h"

namespace scales {

// Turns sqlite3_interrupt() into Interrupted, and shows progress once it has been asked to.
class SqlMonitor : public Monitor {
 public:
  explicit SqlMonitor(sqlite3* db) : db_(db) {}
  ~SqlMonitor() override;

  // On standard error, if that is a terminal.
  void ShowOnTerminal();
  // By calling the user's SQL function with the stage and the fraction done.
  void ShowThrough(std::string_view function);
  // No longer calls that function.
  void StopCalling() { callback_.reset(); }

  void Poll() override;
  void Report(std::string_view stage, double fraction) override;

 private:
  using Milliseconds = std::chrono::milliseconds;

  sqlite3* db_;
  std::optional<Milliseconds> next_poll_;
  Milliseconds next_report_{};
  std::optional<Statement> probe_;
  std::optional<Statement> callback_;
  bool on_terminal_ = false;
  bool line_drawn_ = false;
};

}  // namespace scales
