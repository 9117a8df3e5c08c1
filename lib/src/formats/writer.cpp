#include "formats/writer.hpp"

#include <algorithm>
#include <cassert>

#include "game/tags.hpp"
#include "messages/catalogue/losses.hpp"

namespace xiangqi {

void lose(Output& out, Message what) {
  assert(!what.empty());
  constexpr std::size_t kMaxKinds = 40;
  if (out.lost.size() >= kMaxKinds) what = msg::kLostFurtherTags();
  if (std::find(out.lost.begin(), out.lost.end(), what) == out.lost.end())
    out.lost.push_back(std::move(what));
}

bool is_worth_keeping(const Tag& tag) {
  return !is_unknown(tag.value) && !describes_file(tag) &&
         !(tag.name == "Result" && parse_result(tag.value));
}

void lose_other_tags(const Game& game, std::span<const std::string_view> kept, Output& out) {
  for (const Tag& tag : game.tags) {
    if (is_worth_keeping(tag) && std::find(kept.begin(), kept.end(), tag.name) == kept.end())
      lose(out, msg::kLostTag(tag.name));
  }
}

void lose_counters(const Game& game, Output& out) {
  if (game.start.quiet_plies != 0 || game.start.move_number != 1) lose(out, msg::kLostCounters());
}

void lose_variations(const Game& game, Output& out) {
  for (NodeId id = game.nodes[kRoot].next; id != kRoot; id = game.nodes[id].next) {
    if (game.nodes[id].alternative != kRoot) return lose(out, msg::kLostVariations());
  }
}

void lose_notes(const Game& game, Output& out) {
  for (const Notes& notes : game.notes) {
    if (!notes.comment.empty() || !notes.comment_before.empty()) lose(out, msg::kLostComments());
    if (!notes.nags.empty()) lose(out, msg::kLostGlyphs());
  }
}

std::string plain_comment(const Game& game, NodeId node, Output& out) {
  const Notes& notes = notes_of(game, node);
  if (!notes.nags.empty()) lose(out, msg::kLostGlyphs());
  if (notes.comment_before.empty()) return notes.comment;
  lose(out, msg::kLostCommentPlace());
  return notes.comment.empty() ? notes.comment_before : notes.comment_before + '\n' + notes.comment;
}

Notation notation_or(const WriterSettings& options, Notation fallback) {
  const Notation notation = options.notation.value_or(fallback);
  return options.traditional_only && notation == Notation::kChinese ? Notation::kChineseTraditional
                                                                    : notation;
}

Notation record_notation(const Game& game, const WriterSettings& options) {
  return notation_or(options, game.notation.value_or(Notation::kChinese));
}

bool starts_from_opening(const Game& game) {
  return game.start.pieces == Setup::opening().pieces && game.start.side_to_move == Side::kRed;
}

}  // namespace xiangqi
