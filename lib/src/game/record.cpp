#include "game/record.hpp"

#include <algorithm>
#include <utility>

#include "game/tree.hpp"
#include "messages/catalogue/games.hpp"
#include "messages/catalogue/positions.hpp"
#include "messages/names.hpp"
#include "notation/fen.hpp"

namespace xiangqi {

void reset(Record& record) {
  // Keep the tags for reuse, except after a large game, whose tags might tie up a lot of memory.
  constexpr std::size_t kSmallGame = std::size_t{64} << 10U;
  if (!record.tags.empty() && record.span.size < kSmallGame) record.recycled_tags.swap(record.tags);
  record.tags.clear();
  record.start = Setup::opening();
  record.result = record.closing_result = Result::kUnknown;
  record.nodes.assign(1, {});
  record.notes.resize(1);
  record.format = record.text = {};
  record.encoding = "utf-8";
  record.notation.reset();
  record.plies = 0;
  record.final_position.reset();
  record.ending.reset();
  record.rulings.clear();
  record.diagnostics.clear();
  record.bad_moves.clear();
  record.second_result.reset();
  record.bad_fen.clear();
  record.stamp.value = 0;
  record.file.clear();
  record.number = 0;
  record.repairs.clear();
  record.span = record.start_span = record.variant_span = record.result_span = {};
  record.written.assign(1, {});
  record.traits = 0;
  record.has_variations = record.ranks_from_one = record.abandoned = false;
  record.side_is_unstated = record.start_is_from_diagram = record.may_be_truncated = false;
  record.findings.clear();
  record.number_doubts.clear();
}

Diagnostic& report(Record& record, Severity severity, Code code, Message message, Span span) {
  Finding& finding = record.findings.emplace_back();
  finding.diagnostic.severity = severity;
  finding.diagnostic.code = code;
  finding.diagnostic.data = std::move(message);
  finding.span = span;
  return finding.diagnostic;
}

void doubt_numbers(Record& record, Message message, Span span) {
  report(record, Severity::kWarning, Code::kUncertainReading, std::move(message), span);
  record.number_doubts.push_back(std::move(record.findings.back()));
  record.findings.pop_back();
}

void abandon(Record& record, Code code, Message message, Span span) {
  if (!std::exchange(record.abandoned, true))
    report(record, Severity::kError, code, std::move(message), span);
}

void abandon_as_too_deep(Record& record, Span span) {
  abandon(record, Code::kLimitExceeded, msg::kVariationsTooDeep(kDeepestVariation), span);
}

void abandon_for_too_many_moves(Record& record, Span span) {
  if (!record.abandoned) abandon(record, Code::kLimitExceeded, msg::kTooManyMoves(kMaxMoves), span);
}

NodeId add_move(Record& record, NodeId parent, const MovePattern& pattern, Span span) {
  const auto id = static_cast<NodeId>(record.nodes.size());
  if (id > kMaxMoves) [[unlikely]] {
    abandon_for_too_many_moves(record, span);
    return kRoot;
  }
  record.nodes.emplace_back();
  record.written.push_back({pattern, span, parent});
  record.traits |= pattern.traits;
  const NodeId last_reply = std::exchange(record.written[parent].last_reply, id);
  if (last_reply == kRoot) {
    record.nodes[parent].next = id;
  } else {
    record.nodes[last_reply].alternative = id;
    record.has_variations = true;
  }
  return id;
}

NodeId add_move(Record& record, NodeId parent, Move move, Span span) {
  const NodeId id = add_move(record, parent, stored_pattern(move), span);
  record.nodes[id].move = move;
  return id;
}

void set_fen(Record& record, std::string_view fen, Span span) {
  record.start_span = span;
  const std::variant<Setup, Message> parsed = read_fen(fen);
  if (const Message* const why = std::get_if<Message>(&parsed)) {
    record.bad_fen = fen;
    abandon(record, Code::kBadFen, msg::kFenUnreadable(*why), span);
  } else {
    record.start = std::get<Setup>(parsed);
    record.side_is_unstated = !states_side(fen);
  }
}

void state_side(Record& record, Side side, Span span, Message conflict) {
  if (std::exchange(record.side_is_unstated, false)) {
    record.start.side_to_move = side;
  } else if (record.start.side_to_move != side && !record.abandoned) {
    report(record, Severity::kWarning, Code::kUncertainReading, std::move(conflict), span);
  }
}

void take_side_from_first_move(Record& record) {
  const NodeId first = record.nodes[kRoot].next;
  if (first == kRoot) return;
  if (const Piece piece = record.start[record.nodes[first].move.from])
    record.start.side_to_move = piece.side();
}

std::vector<MovePattern> line_patterns(const Record& record, NodeId first) {
  std::vector<MovePattern> patterns;
  for (NodeId id = first; id != kRoot; id = record.nodes[id].next)
    patterns.push_back(record.written[id].pattern);
  return patterns;
}

std::string written_text(const Record& record, NodeId node) {
  const Written& written = record.written[node];
  if (written.pattern.traits == trait::kStored) return name(record.nodes[node].move);
  // A string in JSON may have escapes, so the JSON reader stores a move's text in `bad_moves` and
  // gives no span.
  if (written.span.size == 0 && record.bad_moves.contains(node)) return record.bad_moves.at(node);
  return std::string(record.text.substr(written.span.offset, written.span.size));
}

MovePattern pattern_of_text(std::string_view text) {
  MovePattern pattern;
  return !text.empty() && scan_move(text, pattern) == text.size() ? pattern : MovePattern();
}

bool is_stored_as_points(const Game& game, NodeId node) {
  const auto written = game.bad_moves.find(node);
  return written != game.bad_moves.end() && written->second == name(game.nodes[node].move);
}

void complete_game(Record& record, Language language) {
  if (record.closing_result != Result::kUnknown && record.closing_result != record.result)
    record.second_result = record.closing_result;
  // The text of millions of moves would take more memory than the limits are meant to allow.
  const bool is_too_large =
      std::any_of(record.diagnostics.begin(), record.diagnostics.end(),
                  [](const Diagnostic& fault) { return fault.code == Code::kLimitExceeded; });
  std::map<NodeId, std::string> bad_moves;
  if (!record.diagnostics.empty() && !is_too_large) {
    for_each_in_preorder(record, [&](NodeId id) {
      if (id != kRoot && !record.nodes[id].legal)
        bad_moves.emplace_hint(bad_moves.end(), id, written_text(record, id));
    });
  }
  record.bad_moves.swap(bad_moves);
  set_message_texts(record, language);
}

void set_message_texts(Game& game, Language language) {
  for (Diagnostic& fault : game.diagnostics) fault.message = fault.data.text(language);
  const auto word = [&](Ruling& ruling) {
    // The referee has usually set the English text already.
    if (language != Language::kEnglish || ruling.why.empty())
      ruling.why = ruling.data.text(language);
  };
  std::for_each(game.rulings.begin(), game.rulings.end(), word);
  if (game.ending) word(*game.ending);
}

bool is_title_card(const Game& game) {
  return game.nodes.size() == 1 && game.start.pieces == Setup().pieces;
}

}  // namespace xiangqi
