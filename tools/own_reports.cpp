#include "own_reports.hpp"

#include <algorithm>

#include "formats/format.hpp"
#include "formats/lines.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::cli {
namespace {

bool is_diagnostic(std::string_view line) {
  return line.ends_with(']') && !line.starts_with('[') &&
         (contains(line, "error:") || contains(line, "warning:"));
}

/// "club.pgn, game 3", perhaps in colour.
bool is_replay_heading(std::string_view line) {
  constexpr std::string_view kGame = ", game ";
  const std::size_t at = line.rfind(kGame);
  if (at == kNotFound) return false;
  const std::string_view file = line.substr(0, at);
  const std::string_view number = line.substr(at + kGame.size());
  const bool names_file = contains(file, "/") || extension_of(file).find(' ') == kNotFound;
  return names_file && file.find_first_of("./") != kNotFound &&
         parse_number(number.substr(0, number.find('\x1b')));
}

/// A FEN, a move, a result, a game's number and the first ply.
bool is_positions_row(std::string_view line) {
  return std::count(line.begin(), line.end(), '\t') == 4 && line.ends_with("\t1") &&
         std::count(line.begin(), line.end(), '/') >= 9;
}

}  // namespace

bool begins_own_report(const Record& first) {
  constexpr std::size_t kLongestLine = 8192;
  std::string_view head = first.text.substr(0, kLongestLine);
  if (head.starts_with(kByteOrderMark)) head.remove_prefix(kByteOrderMark.size());
  head = trim_ascii(head);
  const std::string_view line = line_at(head, 0);
  const bool json = line.starts_with(R"({"games": )") ||
                    (line.starts_with(R"({"file": )") && contains(line, R"(, "ok": )"));
  const bool drawing = line.starts_with("a   b   c") || line.starts_with("i   h   g") ||
                       line.starts_with("<svg") ||
                       (line.starts_with("<?xml") && contains(head, "<svg"));
  const bool statistics = contains(line, " sound), ") && is_digit(line.front());
  // A list of legal moves has one side move twice.
  const bool move_list = first.plies < 2 && !is_sound(first) && first.tags.empty() &&
                         line.size() < head.size() && !contains(head, " ") && first.format == "pgn";
  return json || drawing || statistics || move_list || is_diagnostic(line) ||
         is_replay_heading(line) || is_positions_row(line) || line == trim_ascii(kCsvHeading);
}

}  // namespace xiangqi::cli
