// Showing how far a long run has come.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace xiangqi::cli {

/// A progress line on the terminal, which appears once a run has taken a second.
class Progress {
 public:
  explicit Progress(std::vector<std::string> paths) : paths_(std::move(paths)) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  /// Shows the number of games and the rate, and the time left if the input's size is known.
  void update(std::uint64_t games, std::uint64_t bytes_read);
  /// Shows a command's own text, with a bar and the time left if `bytes_done` is not 0 and the
  /// input's size is known.
  void update(std::string line, std::uint64_t bytes_done = 0);
  /// Erases the line, so that other text can be printed.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] double seconds() const;
  void show(std::string line);

  std::vector<std::string> paths_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_ = start_ + std::chrono::seconds(1);
  bool measured_ = false;
  std::optional<std::uint64_t> total_;
  bool shown_ = false;
};

}  // namespace xiangqi::cli
