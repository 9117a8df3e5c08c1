#include "notation/typed_moves.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "messages/catalogue/editing.hpp"
#include "notation/pattern.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// The size of the separator that the text begins with, or of a move number such as "12.".
std::size_t filler_size(std::string_view text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  for (const std::string_view sign :
       {" ", "\t", "\r", "\n", ".", ",", ";", "　", "．", "，", "、", "；", "。", "…"}) {
    if (text.substr(digits).starts_with(sign)) return digits + sign.size();
  }
  return 0;
}

}  // namespace

std::variant<std::vector<Move>, Message> read_typed_moves(Position position, std::string_view text,
                                                          Notation preferred) {
  std::vector<Move> moves;
  while (!text.empty()) {
    MovePattern pattern;
    const std::size_t size = scan_move(text, pattern);
    if (size == 0 && filler_size(text) > 0) {
      text.remove_prefix(filler_size(text));
      continue;
    }
    const std::string_view word = text.substr(0, size > 0 ? size : text.find(' '));
    std::variant<Move, MoveFault> read = parse_move(position, word, preferred);
    const MoveFault* const fault = std::get_if<MoveFault>(&read);
    const bool is_preferred = fault == nullptr || fault->cause != MoveFault::Cause::kUnreadable;
    if (!is_preferred) read = parse_any_move(position, word);
    if (!std::holds_alternative<Move>(read)) {
      return msg::kEditTypedMove(
          std::string(word),
          explain_move(position, word, is_preferred ? std::optional(preferred) : std::nullopt));
    }
    position.play(moves.emplace_back(std::get<Move>(read)));
    text.remove_prefix(word.size());
  }
  if (moves.empty()) return explain_move(position, "");
  return moves;
}

}  // namespace xiangqi
