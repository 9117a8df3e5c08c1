// `Message::arguments_json`, which gives a message's arguments to scripts.
#include <fmt/format.h>

#include "messages/arguments.hpp"
#include "messages/names.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "xiangqi/referee.hpp"

// NOLINTBEGIN(misc-no-recursion): messages nest only as deep as the catalogue's entries do.
namespace xiangqi {
namespace {

/// The text as a JSON string with its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text) {
  std::string json;
  append_json(json, to_valid_utf8(text));
  return json;
}

/// A visitor that writes one argument of a message as a JSON value.
struct ArgumentJson {
  std::string operator()(Number number) const { return std::to_string(number.value()); }
  std::string operator()(const std::string& text) const { return json_string(text); }
  std::string operator()(Side side) const { return json_string(lower_case(name(side))); }
  std::string operator()(Piece piece) const {
    return fmt::format(R"({{"side": {}, "kind": {}}})", (*this)(piece.side()),
                       (*this)(piece.kind()));
  }
  std::string operator()(const PlacedPiece& placed) const {
    if (!placed.piece) return "null";
    return fmt::format(R"({{"side": {}, "kind": {}, "point": {}}})", (*this)(placed.piece.side()),
                       (*this)(placed.piece.kind()), (*this)(placed.point));
  }
  std::string operator()(const SpelledMove& spelled) const {
    // Text that is no legal move has no coordinates, so its "uci" is null.
    return fmt::format(R"({{"move": {}, "uci": {}}})", json_string(spelled.text),
                       spelled.move == Move() ? "null" : (*this)(spelled.move));
  }
  std::string operator()(const QuotedMove& written) const { return json_string(written.text); }
  std::string operator()(const Message& inner) const {
    if (inner.empty()) return "null";
    return fmt::format(R"({{"id": "{}", "args": {}}})", inner.id(), inner.arguments_json());
  }
  std::string operator()(const std::vector<detail::Argument>& items) const {
    std::string json = "[";
    for (const detail::Argument& item : items)
      json += (json.size() > 1 ? ", " : "") + std::visit(*this, item.value);
    return json + ']';
  }
  /// Kinds, points, moves, results, reasons and notations are written as their names.
  template <class Named>
  std::string operator()(Named value) const {
    return json_string(name(value));
  }
};

}  // namespace

std::string Message::arguments_json() const {
  const std::vector<detail::Argument>& values = detail::MessageAccess::arguments(*this).values;
  std::string json = "{";
  for (std::size_t i = 0; i < values.size(); ++i)
    json += fmt::format(R"({}"{}": {})", i > 0 ? ", " : "", wording_->names[i],
                        std::visit(ArgumentJson(), values[i].value));
  return json + '}';
}

}  // namespace xiangqi
// NOLINTEND(misc-no-recursion)
