// Reading the arrows and marked points that a user asks for.
#include <optional>
#include <string>
#include <variant>

#include "messages/catalogue/pictures.hpp"
#include "messages/failure.hpp"
#include "notation/pattern.hpp"
#include "notation/style.hpp"
#include "rules/geometry.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "xiangqi/drawing.hpp"

namespace xiangqi {
namespace {

bool counts_ranks_from_one(std::optional<Notation> labels) {
  return labels && NotationChoice::of(*labels).ranks_from_one;
}

std::optional<Point> labelled_point(std::string_view text, std::optional<Notation> labels) {
  if (!counts_ranks_from_one(labels)) return parse_point(text);
  if (text.size() == 3 && text.ends_with("10")) return parse_point(std::string{text[0], '9'});
  if (text.size() != 2 || text[1] > '9') return std::nullopt;
  return parse_point(std::string{text[0], static_cast<char>(text[1] - 1)});
}

/// Reads two points, such as "h2e2" or "H2-E2".
std::optional<Move> labelled_points(std::string_view text, std::optional<Notation> labels) {
  for (std::size_t length = 2; length <= 3 && length < text.size(); ++length) {
    const std::optional<Point> from = labelled_point(text.substr(0, length), labels);
    const std::optional<Point> to =
        labelled_point(text.substr(text[length] == '-' ? length + 1 : length), labels);
    if (from && to && from != to) return Move{*from, *to};
  }
  return std::nullopt;
}

/// The side whose move this probably is. Chinese notation tells the sides apart, as in 马八进七 and
/// 马８进７, where the other notations do not.
Side likely_mover(std::string_view text, Side side_to_move) {
  MovePattern pattern;
  if (scan_move(text, pattern) == 0) return side_to_move;
  for (const SideMarks kind : {side_mark::kNames, side_mark::kNumerals}) {
    for (const Side side : {Side::kRed, Side::kBlack}) {
      if ((pattern.side_marks & kind & side_mark::of(side)) != 0) return side;
    }
  }
  return side_to_move;
}

}  // namespace

Point parse_mark(std::string_view text, std::optional<Notation> labels) {
  const std::string typed = to_valid_utf8(text);
  if (const std::optional<Point> point = labelled_point(folded(trim(typed)), labels)) return *point;
  const bool from_one = counts_ranks_from_one(labels);
  throw WrongArgument(msg::kNotAPoint(typed, from_one ? "a1" : "a0", from_one ? "i10" : "i9"));
}

std::variant<Move, Message> parse_arrow(const Setup& setup, std::string_view text,
                                        std::optional<Notation> labels) {
  const std::string typed = to_valid_utf8(text);
  if (const std::optional<Move> points = labelled_points(folded(trim(typed)), labels))
    return *points;
  // An arrow may also show what the other side threatens.
  Setup turned = setup;
  bool is_playable = false;
  const Side likely = likely_mover(trim(typed), setup.side_to_move);
  for (const Side side : {likely, opponent(likely)}) {
    turned.side_to_move = side;
    const auto checked = Position::from(turned, Position::Unreachable::kAllow);
    const Position* const position = std::get_if<Position>(&checked);
    if (position == nullptr) continue;
    is_playable = true;
    const std::variant<Move, MoveFault> parsed = parse_any_move(*position, typed);
    if (const Move* const move = std::get_if<Move>(&parsed)) return *move;
  }
  return is_playable ? msg::kNotAnArrow(typed) : msg::kArrowNeedsPoints(typed);
}

}  // namespace xiangqi
