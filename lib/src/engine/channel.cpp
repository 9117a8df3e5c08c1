#include "engine/channel.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "messages/catalogue/engines.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

constexpr std::chrono::milliseconds kPollInterval{50};
constexpr std::size_t kLongestEngineLine = std::size_t{64} << 10U;
// How many lines of standard output, and of standard error, an error message quotes.
constexpr std::size_t kLinesShown = 6;

/// Whether a line is something other than routine protocol, and so may explain a failure. Engines
/// report trouble with "info string", "info message" or free text.
bool is_remark(std::string_view line) {
  const std::string_view first = take_word(line);
  const std::string_view second = take_word(line);
  if (first == "info") return second == "string" || second == "message";
  return !contains(" id option uciok ucciok readyok bestmove nobestmove ",
                   " " + std::string(first) + " ");
}

/// Adds a shortened line to the few recent lines that an error message quotes.
void keep_line(std::deque<std::string>& lines, std::string_view line) {
  constexpr std::size_t kMaxCharacters = 200;
  if (line.starts_with("info string ")) line.remove_prefix(line.find('g') + 2);
  if (lines.size() == kLinesShown) lines.pop_front();
  lines.push_back(shortened(to_valid_utf8(line), kMaxCharacters));
}

}  // namespace

EngineChannel::EngineChannel(std::string name, const Path& program, const Path& folder,
                             const std::atomic<bool>* cancelled)
    : name_(std::move(name)), cancelled_(cancelled) {
  try {
    process_.emplace(program, folder);
  } catch (const std::system_error& error) {
    throw EngineFailure(msg::kEngineCannotStart(name_, explain_error(error.code())));
  }
}

void EngineChannel::send(const std::string& command) {
  if (command != "stop") last_command_ = command;
  last_read_ = std::chrono::steady_clock::now();
  if (!process_->write(command + '\n')) throw_timeout();
}

std::optional<std::string> EngineChannel::take_line() {
  for (;;) {
    const std::size_t end = output_.find_first_of("\r\n", taken_);
    if (end == kNotFound) break;
    const std::size_t start = std::exchange(taken_, end + 1);
    const std::string_view line = trim_ascii(std::string_view(output_).substr(start, end - start));
    if (!std::exchange(in_overlong_line_, false) && !line.empty()) return to_valid_utf8(line);
  }
  output_.erase(0, std::exchange(taken_, 0));
  if (output_.size() > kLongestEngineLine) {
    output_.clear();
    in_overlong_line_ = true;
  }
  return std::nullopt;
}

std::optional<std::string> EngineChannel::receive(Duration deadline) {
  for (;;) {
    if (std::optional<std::string> line = take_line()) {
      if (is_remark(*line)) keep_line(remarks_, *line);
      return line;
    }
    if (cancelled_ != nullptr && *cancelled_) throw EngineCancelled();
    if (ended_) fail(msg::kEngineEnded(name_, last_command_));
    if (waited_ >= deadline) return std::nullopt;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - waited_);
    ended_ = !process_->read(output_, errors_, std::min(kPollInterval, left));
    // Count all the time since the last read, including the time spent handling lines, so that an
    // engine that floods its output still times out. The cap discounts a suspension of this
    // process.
    const auto now = std::chrono::steady_clock::now();
    waited_ += std::min<Duration>(now - std::exchange(last_read_, now), 4 * kPollInterval);
    if (errors_.size() > kLongestEngineLine) errors_.erase(0, errors_.size() - 4096);
  }
}

void EngineChannel::throw_timeout() const {
  throw EngineTimeout(with_recent_output(msg::kEngineSilent(name_, last_command_)));
}

Message EngineChannel::with_recent_output(const Message& why) const {
  std::deque<std::string> lines;
  for (std::size_t at = 0; at < errors_.size(); at = next_line(errors_, at)) {
    if (const std::string_view line = trim_ascii(line_at(errors_, at)); !line.empty())
      keep_line(lines, line);
  }
  lines.insert(lines.begin(), remarks_.begin(), remarks_.end());
  std::string words;
  for (const std::string& line : lines) words.append(words.empty() ? "" : " | ").append(line);
  return words.empty() ? why : msg::kEngineLastWords(why, words);
}

void EngineChannel::quit() noexcept {
  try {
    send("quit");
    const Duration deadline = waited_ + 10 * kPollInterval;
    while (receive(deadline).value_or("bye") != "bye") {
    }
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it has ended, as it was told.
  }
}

}  // namespace xiangqi
