#include "extension/sql_monitor.h"

#include <unistd.h>

#include <cstdio>
#include <ctime>

namespace scales {
namespace {

constexpr std::chrono::milliseconds kPollInterval(20);
constexpr std::chrono::milliseconds kReportInterval(200);

// The coarse clock is several times cheaper than steady_clock, and polls are frequent.
std::chrono::milliseconds CoarseNow() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
  return std::chrono::milliseconds(now.tv_sec * 1000 + now.tv_nsec / 1'000'000);
}

}  // namespace

SqlMonitor::~SqlMonitor() {
  if (line_drawn_) fputs("\r\x1b[K", stderr);
}

void SqlMonitor::ShowOnTerminal() {
  on_terminal_ = isatty(STDERR_FILENO) != 0;
  next_report_ = CoarseNow() + kReportInterval;
}

void SqlMonitor::ShowThrough(std::string_view function) {
  callback_.emplace(db_, Concat("SELECT ", QuoteIdentifier(function), "(?, ?)"));
}

// Stepping any statement reports an interrupt, and drives the host's progress handler too.
void SqlMonitor::Poll() {
  const Milliseconds now = CoarseNow();
  if (next_poll_ && now < *next_poll_) return;
  const bool first = !next_poll_;
  next_poll_ = now + kPollInterval;
  if (first) return;
  try {
    if (!probe_) probe_.emplace(db_, "SELECT 1");
    probe_->Run();
  } catch (const SqliteError& error) {
    if (error.code() == SQLITE_INTERRUPT) throw Interrupted();
    throw;
  }
}

void SqlMonitor::Report(std::string_view stage, double fraction) {
  if (!on_terminal_ && !callback_) return;
  const Milliseconds now = CoarseNow();
  if (now < next_report_) return;
  next_report_ = now + kReportInterval;
  if (callback_) {
    callback_->Run(stage, fraction);
  } else {
    fprintf(stderr, "\r\x1b[K%.*s: %.0f%%", static_cast<int>(stage.size()), stage.data(),
            100 * fraction);
    line_drawn_ = true;
  }
}

}  // namespace scales
