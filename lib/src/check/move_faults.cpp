#include "check/move_faults.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "messages/catalogue/moves.hpp"
#include "notation/resolve.hpp"
#include "notation/respell.hpp"
#include "repair/candidates.hpp"
#include "repair/slips.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

// How many of the moves that lead to a fault in a variation are named in its message.
constexpr std::size_t kLongestPath = 6;
// The length to which the text of a bad move is shortened in `Diagnostic::move`.
constexpr std::size_t kLongestQuote = 24;
/// The most replacement moves that one diagnostic suggests.
constexpr std::size_t kMaxSuggestions = 8;
// How many possibilities for a missing move are named in a message.
constexpr std::size_t kMaxMissingNamed = 3;

/// Extends the message of a fault in a variation with the last few moves that lead to the fault.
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

/// Says what is wrong with text that a reader could not take for a move. The first character shows
/// whether the text is a broken comment, variation or tag.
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

/// What the search for slips adds to the diagnostic of a bad move.
struct SlipAdvice {
  /// Describes the likeliest slip. It is empty if no slip was found, or if the first suggestion
  /// already describes the likeliest slip.
  Message message{};
  std::vector<Suggestion> suggestions{};
  std::vector<Candidate> missing_moves{};  ///< The moves that may have been left out.
};

/// Runs the search for slips on a line, and words the result as advice.
class SlipAdviser {
 public:
  explicit SlipAdviser(const FailedLine& failed)
      : failed_(failed),
        line_(read_written_line(failed.record, failed.first, failed.start, failed.reading)),
        played_(play_line(line_.start, line_.patterns, line_.reading).moves) {}

  /// Searches for the slip behind the line's first illegal move. The advice is empty if no slip is
  /// found.
  [[nodiscard]] SlipAdvice advise(SearchBudget& budget, RespellingCache& respellings) const {
    const RepairPlan plan = plan_repairs(line_, budget, respellings);
    if (plan.repairs.empty()) return {};
    const auto& [ranking, is_guess] = plan.repairs.front();
    const Explanation& likeliest = ranking.likeliest;
    if (likeliest.next_failure < line_.patterns.size()) {
      // A slip that explains only part of the line is named only if `repair` would undo it.
      const bool is_sure = plan.is_complete && !plan.has_guess;
      const Message first_slip = is_sure ? describe(likeliest) : Message();
      return {first_slip.empty() ? Message() : msg::kApartFromLaterSlips(first_slip)};
    }

    SlipAdvice advice;
    std::vector<Explanation> ranked = ranking.rivals;
    ranked.insert(ranked.begin(), likeliest);
    // A suggestion would contradict a slip of another kind that is sure.
    if (is_guess || likeliest.slip == Slip::kCharacter) advice.suggestions = suggestions(ranked);
    if (likeliest.slip != Slip::kMissingMove) {
      if (!replaces_one_move(likeliest)) advice.message = describe(likeliest);
    } else if (!is_guess || line_.patterns.size() > played_.size() + 2) {
      // If hardly any moves follow the illegal one, then almost any missing move would explain it.
      add_missing_moves(ranked, ranking.omits_rivals, advice);
    }
    return advice;
  }

 private:
  /// Whether the slip is undone by replacing one written move, which is what a `Suggestion` does.
  static bool replaces_one_move(const Explanation& explanation) {
    return explanation.slip == Slip::kCharacter && explanation.plies == 0;
  }

  /// The position before the line's written move at `index`.
  [[nodiscard]] Position position_before(std::size_t index) const {
    return position_after(line_.start, played_, index);
  }

  /// The move that an explanation supplies, in the record's notation.
  [[nodiscard]] SpelledMove supplied_move(const Explanation& explanation) const {
    return failed_.speller.spell(position_before(explanation.index), explanation.moves.front());
  }

  /// Quotes the written move at `index`, which stands for `move` in the position `before`.
  [[nodiscard]] SpelledMove quote(std::size_t index, const Position& before, Move move) const {
    NodeId node = failed_.first;
    for (std::size_t i = 0; i < index; ++i) node = failed_.record.nodes[node].next;
    return {move, failed_.speller.quote(node, before), before.setup()};
  }

  /// The text of a replacement. If possible, this is the written text with one character changed,
  /// which keeps the writer's own style.
  [[nodiscard]] std::string corrected_text(const Explanation& explanation) const {
    const Position before = position_before(explanation.index);
    std::string corrected;
    const auto take_if_it_fits = [&](std::string_view text, const MovePattern& pattern) {
      if (!corrected.empty()) return;
      const Candidates moves = legal_readings(before, pattern, line_.reading);
      if (moves.size() == 1 && moves[0] == explanation.moves.front()) corrected = text;
    };
    for (const bool may_resize : {false, true}) {
      if (line_.patterns[explanation.index].traits == trait::kStored || !corrected.empty()) break;
      for_each_respelling(line_.texts[explanation.index], before.side_to_move(), line_.notation,
                          may_resize, take_if_it_fits);
    }
    return corrected.empty() ? supplied_move(explanation).text : corrected;
  }

  /// The replacement moves of those explanations that change one written move, likeliest first and
  /// at most `kMaxSuggestions`.
  [[nodiscard]] std::vector<Suggestion> suggestions(std::span<const Explanation> ranked) const {
    std::vector<Suggestion> found;
    for (const Explanation& each : ranked) {
      if (!replaces_one_move(each) || found.size() == kMaxSuggestions) continue;
      found.push_back({failed_.first_ply + static_cast<int>(each.index), corrected_text(each),
                       each.moves.front(), position_before(each.index).setup()});
    }
    return found;
  }

  /// Offers every missing move as a candidate, and names those at the likeliest place.
  void add_missing_moves(std::span<const Explanation> ranked, bool omits_some,
                         SlipAdvice& advice) const {
    const std::string key = line_key(failed_.record, failed_.first, line_.start);
    const std::size_t index = ranked.front().index;
    List<SpelledMove> named;
    for (const Explanation& each : ranked) {
      if (each.slip != Slip::kMissingMove) continue;
      const SpelledMove move = supplied_move(each);
      advice.missing_moves.push_back(make_candidate(key, each.index, move, true));
      if (each.index == index && named.size() < kMaxMissingNamed) named.push_back(move);
    }
    const bool names_all = !omits_some && named.size() == advice.missing_moves.size();
    const auto& sentence = names_all ? msg::kMissingMove : msg::kMissingMoveOfMany;
    advice.message = sentence(turn_at(position_before(index)), named);
  }

  /// Says "the rest is legal if" the slip was made.
  [[nodiscard]] Message describe(const Explanation& found) const {
    if (found.slip == Slip::kSideToMove)
      return msg::kOtherSideFirst(opponent(line_.start.side_to_move()));
    if (found.slip == Slip::kExchange) return describe_exchange(found);
    if (found.slip == Slip::kDoubling) {
      const std::size_t first_copy = found.index - found.plies;
      const Position before = position_before(first_copy);
      const auto& sentence = found.plies == 1 ? msg::kDoubledMove : msg::kDoubledPair;
      return sentence(turn_at(before), quote(first_copy, before, played_[first_copy]));
    }
    const auto& replaced = line_.is_main_line ? msg::kSlipInGame : msg::kSlipInVariation;
    const auto& sentence = found.slip == Slip::kMissingMove ? msg::kMissingMove : replaced;
    return sentence(turn_at(position_before(found.index)), List<SpelledMove>{supplied_move(found)});
  }

  /// Says that the rest is legal if two moves change places. Empty if the later of the two could
  /// not be played even then.
  [[nodiscard]] Message describe_exchange(const Explanation& found) const {
    WrittenLine repaired = line_;
    undo_slip(found, repaired);
    const std::vector<Move> moves = play_line(line_.start, repaired.patterns, line_.reading).moves;
    const std::size_t later = found.index + found.plies;
    if (later >= moves.size()) return {};
    const Position before = position_before(found.index);
    const Position before_later = position_after(line_.start, moves, later);
    return msg::kMovesChangePlaces(turn_at(before), quote(found.index, before_later, moves[later]),
                                   turn_at(before_later), quote(later, before, moves[found.index]));
  }

  const FailedLine& failed_;
  WrittenLine line_;
  std::vector<Move> played_;  // The moves before the first illegal move.
};

/// Lists the legal moves of the piece that a bad move names. The message is empty if there are
/// none.
Message moves_of_piece(const FailedLine& line, const MoveSite& site) {
  const auto pieces =
      named_pieces(site.position, line.record.written[site.node].pattern, line.reading);
  List<SpelledMove> moves;
  for (const Move move : site.position.legal_moves()) {
    if (std::find(pieces.begin(), pieces.end(), move.from) != pieces.end())
      moves.push_back(line.speller.spell(site.position, move));
  }
  return moves.empty() ? Message() : msg::kMovesOfPiece(moves);
}

/// Gives each suggestion an id by which a person can choose it.
std::vector<Candidate> candidates_for(const FailedLine& line,
                                      const std::vector<Suggestion>& suggestions) {
  const std::string key = line_key(line.record, line.first, line.start);
  std::vector<Candidate> candidates;
  candidates.reserve(suggestions.size());
  for (const auto& [ply, text, move, position] : suggestions)
    candidates.push_back(
        make_candidate(key, ix(ply - line.first_ply), {move, text, position}, false));
  return candidates;
}

}  // namespace

Message turn_at(const Position& position) {
  return msg::kTurn(position.move_number(), position.side_to_move());
}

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

void report_bad_move(Record& record, const FailedLine& line, const MoveSite& site,
                     bool every_reading_fails, SearchBudget& budget, RespellingCache& respellings) {
  const Written& written = record.written[site.node];
  const BadMove fault = fault_of(site.position, written.pattern, line.reading);
  Message why = written.pattern.traits == trait::kUnreadable
                    ? explain_unreadable(written_text(record, site.node))
                    : line.speller.in_own_ranks(fault.why);

  const bool is_ambiguous = !fault.candidates.empty();
  if (is_ambiguous)
    why = every_reading_fails ? msg::kAmbiguityDeadEnd(why) : msg::kAmbiguityUnsettled(why);

  SlipAdvice advice;
  if (is_ambiguous && !every_reading_fails) {
    for (const Move move : fault.candidates) {
      advice.suggestions.push_back(
          {site.ply, line.speller.spell(site.position, move).text, move, site.position.setup()});
    }
  } else if (budget.moves_left > 0) {
    advice = SlipAdviser(line).advise(budget, respellings);
    if (fault.refusal && advice.message.empty() && advice.suggestions.empty())
      advice.message = moves_of_piece(line, site);
  }
  if (!advice.message.empty()) why = msg::kFaultWithAdvice(why, advice.message);

  constexpr std::array kCodes{Code::kBadSyntax, Code::kIllegalMove, Code::kAmbiguousMove};
  Diagnostic& diagnostic = report_move(record, line.speller, site, Severity::kError,
                                       kCodes[ix(fault.cause)], std::move(why));
  if (fault.refusal) diagnostic.rule = fault.refusal->rule;
  diagnostic.candidates = advice.suggestions.empty() ? std::move(advice.missing_moves)
                                                     : candidates_for(line, advice.suggestions);
  diagnostic.suggestions = std::move(advice.suggestions);
}

}  // namespace xiangqi
