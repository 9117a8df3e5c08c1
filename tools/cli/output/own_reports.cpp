#include "cli/output/own_reports.hpp"

#include <algorithm>

#include "formats/csv/writer.hpp"
#include "formats/format.hpp"
#include "render/own_words.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::cli {
namespace {

bool is_diagnostic(std::string_view line) {
  return line.ends_with(']') && !line.starts_with('[') &&
         (contains(line, "error:") || contains(line, "warning:"));
}

/// A list of legal moves has no numbers or spaces, and has one side move twice.
bool is_move_list(const Record& first, std::string_view head, std::string_view path) {
  return first.plies < 2 && !is_sound(first) && first.tags.empty() && contains(head, "\n") &&
         head.find_first_of(" {(") == kNotFound && !head.starts_with("1.") &&
         classify_extension(path) == Extension::kOther && first.format == "pgn";
}

/// A FEN, a move, a result, a game's number and the first ply; with --variations, also the line.
bool is_positions_row(std::string_view line) {
  const auto tabs = std::count(line.begin(), line.end(), '\t');
  return ((tabs == 4 && line.ends_with("\t1")) || (tabs == 5 && line.ends_with("\t1\t0"))) &&
         std::count(line.begin(), line.end(), '/') >= 9;
}

}  // namespace

bool begins_own_report(const Record& first, std::string_view path) {
  constexpr std::size_t kLongestLine = 8192;
  std::string_view head = first.text.substr(0, kLongestLine);
  if (head.starts_with(kByteOrderMark)) head.remove_prefix(kByteOrderMark.size());
  head = trim_ascii(head);
  const std::string_view line = line_at(head, 0);
  const bool json =
      line.starts_with(R"({"games": )") ||
      (line.starts_with(R"({"player": )") && contains(line, R"(, "mean_loss": )")) ||
      (line.starts_with(R"({"file": )") &&
       (contains(line, R"(, "ok": )") || contains(line, R"(, "repair": )") ||
        contains(line, R"(, "judgement": )") || contains(line, R"(, "tagged_ecco": )")));
  const bool drawing = line.starts_with("a   b   c") || line.starts_with("i   h   g") ||
                       line.starts_with("<svg") ||
                       (line.starts_with("<?xml") && contains(head, "<svg"));
  return json || drawing || is_move_list(first, head, path) || is_diagnostic(line) ||
         is_own_report_line(line, first.text) || is_positions_row(line) ||
         line == trim_ascii(csv::kHeading);
}

}  // namespace xiangqi::cli
