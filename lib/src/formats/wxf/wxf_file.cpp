#include "formats/wxf/wxf_file.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include <fmt/format.h>

#include "game/tree.hpp"
#include "notation/fen.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

std::string field(const Game& game, std::string_view name, Output& out) {
  std::string value(tag(game, name));
  // A semicolon parts a player's name from his rating.
  const bool player = name.starts_with("Red") || name.starts_with("Black");
  const auto is_reserved = [&](char c) {
    return (c == ';' && player) || c == '{' || c == '}' || c == '\0' || is_line_break(c);
  };
  if (std::any_of(value.begin(), value.end(), is_reserved))
    lose(out, "the characters ; { } and line breaks in tags");
  std::replace_if(value.begin(), value.end(), is_reserved, ' ');
  return value;
}

void write_header(const Game& game, Output& out) {
  constexpr std::array<std::string_view, 10> kKept{"Title",       "Red",   "RedElo", "Black",
                                                   "BlackElo",    "Date",  "Event",  "Site",
                                                   "TimeControl", "Author"};
  lose_other_tags(game, kKept, out);
  std::string& text = out.body.text();
  const auto line = [&](std::string_view keyword, std::string_view value) {
    if (!value.empty()) fmt::format_to(std::back_inserter(text), "{:<8}\t{}\n", keyword, value);
  };
  line("FORMAT", "WXF");
  text += tag(game, "Title").empty() ? "GAME\n" : "";
  line("GAME", field(game, "Title", out));
  line("RED", field(game, "Red", out) + ";" + field(game, "RedElo", out) + ";;");
  line("BLACK", field(game, "Black", out) + ";" + field(game, "BlackElo", out) + ";;");
  line("RESULT", game.result == Result::kUnknown ? "" : name(game.result));
  line("DATE", field(game, "Date", out));
  line("EVENT", field(game, "Event", out));
  line("PLACE", field(game, "Site", out));
  line("TIME", field(game, "TimeControl", out));
  line("AUTHOR", field(game, "Author", out));
  if (!starts_from_opening(game)) {
    const std::string fen = format_fen_with_h_and_e(game.start);
    line("FEN",
         fen.substr(0, fen.find(' ')) + (game.start.side_to_move == Side::kRed ? " r" : " b"));
  }
  lose_counters(game, out);
  const std::string& comment = notes_of(game, kRoot).comment;
  if (contains(comment, "*/") || contains(comment, "{") || contains(comment, "}") ||
      contains(comment, "[")) {
    lose(out, "comments");
  } else if (!comment.empty()) {
    text.append("/* ").append(comment).append(" */\n");
  }
}

}  // namespace

void write_wxf_file(const Game& game, const WriterSettings& /*options*/, Output& out) {
  write_header(game, out);
  std::string& text = out.body.text();
  text += "\nSTART{";
  int number = 0;
  for_each_main_move(game, [&](NodeId id, const Position& position) {
    const bool red = position.side_to_move() == Side::kRed;
    if (red || number == 0)
      fmt::format_to(std::back_inserter(text), "\n{:>2}.{}", ++number, red ? "" : " ....");
    text += ' ';
    append_move(text, position, game.nodes[id].move, {Notation::kWxf, Dialect::kWxfFile});
    const Notes& notes = notes_of(game, id);
    if (game.nodes[id].alternative != kRoot) lose(out, "variations");
    if (!notes.comment.empty() || !notes.comment_before.empty()) lose(out, "comments");
    if (!notes.nags.empty()) lose(out, "glyphs such as ! and ?");
  });
  text += "\n}END\n";
}

}  // namespace xiangqi
