#include "game/speller.hpp"

#include <utility>

namespace xiangqi {

Speller::Speller(const Record& record, NotationChoice reading, std::optional<Notation> asked)
    : record_(record), ranks_from_one_(reading.ranks_from_one) {
  if ((record.traits & trait::kAnySpelling) == 0) {
    style_.notation = asked.value_or(Notation::kUci);
    ranks_from_one_ = asked == Notation::kUci1 || asked == Notation::kSan;
    return;
  }
  style_.notation = record.notation.value_or(Notation::kUci);
  if (style_.notation == Notation::kSan && !ranks_from_one_) style_.dialect = Dialect::kXboard;
}

SpelledMove Speller::spell(const Position& position, Move move) const {
  std::string text;
  append_move(text, position, move, style_);
  return {move, std::move(text), position.setup()};
}

std::string Speller::quote(NodeId node, const Position& position) const {
  if (record_.written[node].pattern.traits != trait::kStored) return written_text(record_, node);
  return format_attempt(position, record_.nodes[node].move, style_.notation);
}

}  // namespace xiangqi
