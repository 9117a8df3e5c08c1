#include "cli/progress.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "cli/help.hpp"
#include "cli/language.hpp"
#include "xiangqi/system.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {

double Progress::seconds() const {
  return std::chrono::duration<double>(Clock::now() - start_).count();
}

void Progress::update(std::uint64_t games, std::uint64_t bytes_read) {
  if (Clock::now() < next_) return;
  const auto rate = static_cast<std::uint64_t>(static_cast<double>(games) / seconds());
  update(tr_n("{count} game, {rate:commas} games/s", "{count:commas} games, {rate:commas} games/s",
              games, rate),
         bytes_read);
}

void Progress::update(std::string line, std::uint64_t bytes_done) {
  if (Clock::now() < next_) return;
  // Finding a folder's size means walking it a second time, so only a long run does that.
  if (bytes_done > 0 && !std::exchange(measured_, true)) total_ = total_bytes(paths_);
  if (total_ && *total_ > 0 && bytes_done > 0) {
    constexpr double kBarWidth = 20;
    const double done =
        std::min(1.0, static_cast<double>(bytes_done) / static_cast<double>(*total_));
    const auto left = static_cast<std::uint64_t>(std::ceil(seconds() * (1 / done - 1)));
    // TRANSLATORS: As in "900 games, 450 games/s, 1:05 left".
    line = tr("{progress}, {time} left", line, fmt::format("{}:{:02}", left / 60, left % 60));
    line =
        fmt::format("[{:<20}] {:3.0f}%  {}",
                    std::string(static_cast<std::size_t>(done * kBarWidth), '#'), done * 100, line);
  }
  show(std::move(line));
}

void Progress::show(std::string line) {
  next_ = Clock::now() + std::chrono::milliseconds(100);
  // Cut the line to the terminal's width, because a line that wraps could not be erased.
  const auto width = static_cast<std::size_t>(terminal_width());
  while (!line.empty() && display_width(line) >= width) {
    while (continues_character(line.back())) line.pop_back();
    line.pop_back();
  }
  write_to_standard_error("\r" + line + "\x1b[K");
  shown_ = true;
}

void Progress::clear() {
  if (std::exchange(shown_, false)) write_to_standard_error("\r\x1b[K");
}

}  // namespace xiangqi::cli
