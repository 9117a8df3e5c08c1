#include "check/move_faults.hpp"

#include <algorithm>
#include <cassert>

#include "messages/catalogue/moves.hpp"
#include "notation/resolve.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kLongestPath = 6;
constexpr std::size_t kLongestQuote = 24;
constexpr std::size_t kMostMissingNamed = 3;

/// The fault with the last moves that lead to it.
Message in_variation(const Message& fault, const Record& record, const Speller& speller,
                     const MoveSite& site) {
  assert(site.path.size() + 1 == ix(site.ply));
  if (site.path.empty()) return msg::kInVariationAtStart(fault);
  const std::span<const Played> shown = site.path.last(std::min(site.path.size(), kLongestPath));
  Position position = site.position;
  NodeId node = site.node;
  List<SpelledMove> moves;
  for (auto played = shown.rbegin(); played != shown.rend(); ++played) {
    position.undo(*played);
    node = record.written[node].parent;
    moves.insert(moves.begin(), {played->move, speller.quote(node, position)});
  }
  return shown.size() == site.path.size() ? msg::kInVariation(fault, moves)
                                          : msg::kInDeepVariation(fault, moves);
}

/// Readers leave text that is no move in the tree; its first character tells what went wrong.
Message explain_unreadable(std::string_view text) {
  if (text.empty()) return msg::kMovesWithoutEnd();
  if (text.starts_with('{') || text.starts_with("（") || text.starts_with("｛"))
    return msg::kUnclosedComment();
  if (text.starts_with('('))
    return text.size() > 1 && text.ends_with(')') ? msg::kVariationWithoutMove()
                                                  : msg::kUnclosedParenthesis();
  if (text.starts_with(')') || text.starts_with('}') || text.starts_with("）"))
    return msg::kClosesNothing();
  return text.starts_with('[') ? msg::kBrokenTag() : msg::kUnreadableText();
}

/// For what `find_doubled_or_missing` found.
Message explain_repairs(const BrokenLine& line, const std::vector<Repair>& repairs) {
  Position position = line.start;
  NodeId node = line.first;
  for (std::size_t i = 0; i < repairs.front().index; ++i, node = line.record.nodes[node].next)
    position.play(line.record.nodes[node].move);
  const Message turn = msg::kTurn(position.move_number(), position.side_to_move());
  if (const auto* const deletion = std::get_if<Repair::Delete>(&repairs.front().edit)) {
    const SpelledMove move{line.record.nodes[node].move, line.speller.quote(node, position)};
    return deletion->plies == 1 ? msg::kDoubledMove(turn, move) : msg::kDoubledPair(turn, move);
  }
  List<SpelledMove> moves;
  for (const Repair& repair : std::span(repairs).first(std::min(repairs.size(), kMostMissingNamed)))
    moves.push_back(line.speller.spell(position, std::get<Repair::Insert>(repair.edit).move));
  return moves.size() == repairs.size() ? msg::kMissingMove(turn, moves)
                                        : msg::kMissingMoveOfMany(turn, moves);
}

/// For an illegal move that no slip of one character explains: a doubled or missing move, or else
/// the moves that the named piece has. Empty if there is nothing to say.
Message other_advice(const BrokenLine& line, const MoveSite& site, std::int64_t& budget) {
  if (const std::vector<Repair> repairs = find_doubled_or_missing(line, budget); !repairs.empty())
    return explain_repairs(line, repairs);
  const auto pieces =
      named_pieces(site.position, line.record.written[site.node].pattern, line.reading);
  List<SpelledMove> moves;
  for (const Move move : site.position.legal_moves()) {
    if (std::find(pieces.begin(), pieces.end(), move.from) != pieces.end())
      moves.push_back(line.speller.spell(site.position, move));
  }
  return moves.empty() ? Message() : msg::kMovesOfPiece(moves);
}

std::vector<Suggestion> suggest_slips(const BrokenLine& line, std::int64_t& budget) {
  std::vector<Suggestion> suggestions;
  for (const Repair& repair : find_slips(line, budget)) {
    const auto& [move, text] = std::get<Repair::Replace>(repair.edit);
    suggestions.push_back({line.first_ply + static_cast<int>(repair.index), text, move});
  }
  return suggestions;
}

}  // namespace

Diagnostic& report_move(Record& record, const Speller& speller, const MoveSite& site,
                        Severity severity, Code code, Message message) {
  if (site.variation) message = in_variation(message, record, speller, site);
  Diagnostic& diagnostic =
      report(record, severity, code, std::move(message), record.written[site.node].span);
  diagnostic.ply = site.ply;
  diagnostic.variation = site.variation;
  diagnostic.move = shortened(line_at(speller.quote(site.node, site.position), 0), kLongestQuote);
  diagnostic.position = site.position.setup();
  return diagnostic;
}

void report_bad_move(Record& record, const BrokenLine& line, const MoveSite& site, bool dead_end,
                     std::int64_t& budget) {
  const Written& written = record.written[site.node];
  const BadMove fault = fault_of(site.position, written.pattern, line.reading);
  Message why = written.pattern.traits == trait::kUnreadable
                    ? explain_unreadable(written_text(record, site.node))
                    : line.speller.in_own_ranks(fault.why);

  std::vector<Suggestion> suggestions;
  const bool game_over = fault.refusal && fault.refusal->rule == Rule::kGameOver;
  if (fault.candidates.empty() || dead_end) suggestions = suggest_slips(line, budget);
  if (!fault.candidates.empty()) {
    why = dead_end ? msg::kAmbiguityDeadEnd(why) : msg::kAmbiguityUnsettled(why);
    for (const Move move : dead_end ? std::vector<Move>() : fault.candidates)
      suggestions.push_back({site.ply, line.speller.spell(site.position, move).text, move});
  } else if (fault.refusal && suggestions.empty() && !game_over && budget > 0) {
    if (const Message advice = other_advice(line, site, budget); !advice.empty())
      why = msg::kFaultWithAdvice(why, advice);
  }

  constexpr std::array kCodes{Code::kBadSyntax, Code::kIllegalMove, Code::kAmbiguousMove};
  Diagnostic& diagnostic = report_move(record, line.speller, site, Severity::kError,
                                       kCodes[ix(fault.cause)], std::move(why));
  if (fault.refusal) diagnostic.rule = fault.refusal->rule;
  diagnostic.suggestions = std::move(suggestions);
}

}  // namespace xiangqi
