#include "check/move_faults.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "messages/catalogue/moves.hpp"
#include "notation/resolve.hpp"
#include "repair/candidates.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kLongestPath = 6;
constexpr std::size_t kLongestQuote = 24;
constexpr std::size_t kMostMissingNamed = 3;
constexpr std::size_t kMostMissingOffered = 12;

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
    moves.insert(moves.begin(), {played->move, speller.quote(node, position), position.setup()});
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

/// A written move's node, and the position before it. The moves up to there must be legal.
std::pair<NodeId, Position> go_to(const BrokenLine& line, std::size_t index) {
  Position position = line.start;
  NodeId node = line.first;
  for (std::size_t i = 0; i < index; ++i, node = line.record.nodes[node].next)
    position.play(line.record.nodes[node].move);
  return {node, position};
}

/// For what `find_doubled_or_missing` found.
Message explain_repairs(const BrokenLine& line, const std::vector<Repair>& repairs) {
  const auto [node, position] = go_to(line, repairs.front().index);
  const Message turn = msg::kTurn(position.move_number(), position.side_to_move());
  if (const auto* const deletion = std::get_if<Repair::Delete>(&repairs.front().edit)) {
    const SpelledMove move{line.record.nodes[node].move, line.speller.quote(node, position),
                           position.setup()};
    return deletion->plies == 1 ? msg::kDoubledMove(turn, move) : msg::kDoubledPair(turn, move);
  }
  List<SpelledMove> moves;
  for (const Repair& repair : std::span(repairs).first(std::min(repairs.size(), kMostMissingNamed)))
    moves.push_back(line.speller.spell(position, std::get<Repair::Insert>(repair.edit).move));
  return moves.size() == repairs.size() ? msg::kMissingMove(turn, moves)
                                        : msg::kMissingMoveOfMany(turn, moves);
}

/// The moves that the named piece has. Empty if there are none.
Message moves_of_piece(const BrokenLine& line, const MoveSite& site) {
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
    suggestions.push_back({line.first_ply + static_cast<int>(repair.index), text, move,
                           go_to(line, repair.index).second.setup()});
  }
  return suggestions;
}

std::vector<Candidate> candidates_for(const BrokenLine& line,
                                      const std::vector<Suggestion>& suggestions,
                                      std::span<const Repair> repairs) {
  std::vector<Candidate> candidates;
  if (suggestions.empty() && repairs.empty()) return candidates;
  const std::string key = line_key(line.record, line.first, line.start);
  for (const auto& [ply, text, move, position] : suggestions)
    candidates.push_back(
        make_candidate(key, ix(ply - line.first_ply), {move, text, position}, false));
  for (const Repair& repair : repairs.first(std::min(repairs.size(), kMostMissingOffered))) {
    const auto* const insertion = std::get_if<Repair::Insert>(&repair.edit);
    if (insertion == nullptr) continue;
    const SpelledMove move = line.speller.spell(go_to(line, repair.index).second, insertion->move);
    candidates.push_back(make_candidate(key, repair.index, move, true));
  }
  return candidates;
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
  std::vector<Repair> repairs;
  const bool game_over = fault.refusal && fault.refusal->rule == Rule::kGameOver;
  if (fault.candidates.empty() || dead_end) suggestions = suggest_slips(line, budget);
  if (!fault.candidates.empty()) {
    why = dead_end ? msg::kAmbiguityDeadEnd(why) : msg::kAmbiguityUnsettled(why);
    for (const Move move : dead_end ? std::vector<Move>() : fault.candidates) {
      suggestions.push_back(
          {site.ply, line.speller.spell(site.position, move).text, move, site.position.setup()});
    }
  } else if (fault.refusal && suggestions.empty() && !game_over && budget > 0) {
    repairs = find_doubled_or_missing(line, budget);
    const Message advice =
        repairs.empty() ? moves_of_piece(line, site) : explain_repairs(line, repairs);
    if (!advice.empty()) why = msg::kFaultWithAdvice(why, advice);
  }

  constexpr std::array kCodes{Code::kBadSyntax, Code::kIllegalMove, Code::kAmbiguousMove};
  Diagnostic& diagnostic = report_move(record, line.speller, site, Severity::kError,
                                       kCodes[ix(fault.cause)], std::move(why));
  if (fault.refusal) diagnostic.rule = fault.refusal->rule;
  diagnostic.candidates = candidates_for(line, suggestions, repairs);
  diagnostic.suggestions = std::move(suggestions);
}

}  // namespace xiangqi
