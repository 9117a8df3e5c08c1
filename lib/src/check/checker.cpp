#include "check/checker.hpp"

#include <algorithm>
#include <cassert>

#include "check/consistency.hpp"
#include "check/ending.hpp"
#include "check/move_faults.hpp"
#include "check/notation_choice.hpp"
#include "check/plain_run.hpp"
#include "check/repairer.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/games.hpp"
#include "messages/catalogue/moves.hpp"
#include "messages/catalogue/positions.hpp"
#include "messages/catalogue/readers.hpp"
#include "notation/resolve.hpp"
#include "notation/trial.hpp"
#include "repair/slips.hpp"
#include "rules/setup.hpp"
#include "text/compiler.hpp"

namespace xiangqi {
namespace {

// Once a game has this many findings, further bad moves in its variations are only counted.
constexpr std::size_t kMaxFindings = 1'000;

/// Plays the lines of one record, resolving each written move and reporting the bad moves.
class LinePlayer {
 public:
  LinePlayer(Record& record, NotationChoice reading, const Speller& speller, SearchBudget budget,
             RespellingCache& respellings)
      : record_(record),
        reading_(reading),
        speller_(speller),
        budget_(budget),
        respellings_(respellings) {}

  /// Plays the line that begins at `first` on `position`, which must equal `start`. Returns whether
  /// the whole line is legal.
  ///
  /// `fast_path(id, ply)` may play any number of ordinary moves, and advances both its arguments.
  /// Every other move is played here, and is followed by a call of `after_move(played)`. An
  /// ambiguous move is accepted if the later moves show what it means. Otherwise the line stops at
  /// that move, as it does at an illegal move, and the move is reported.
  template <class FastPath, class AfterMove>
  bool play(NodeId first, int first_ply, const Position& start, Position& position,
            FastPath&& fast_path, AfterMove&& after_move) {
    const bool variation = first != record_.nodes[kRoot].next;
    std::vector<MovePattern> patterns;  // Copied out of the tree only if looking ahead is needed.
    NodeId id = first;
    int ply = first_ply;
    const auto accept = [&](const Played& played) {
      Node& node = record_.nodes[id];
      node.move = played.move;
      node.legal = true;
      id = node.next;
      ++ply;
      after_move(played);
    };
    while (id != kRoot) {
      fast_path(id, ply);
      if (id == kRoot) break;
      if (const std::optional<Played> played =
              try_play(position, record_.written[id].pattern, reading_)) {
        accept(*played);
        continue;
      }
      if (patterns.empty()) patterns = line_patterns(record_, first);
      const Patterns rest = Patterns(patterns).subspan(ix(ply - first_ply));
      const Fork fork = follow_fork(position, rest, reading_);
      assert(!fork.settled || !fork.shared.empty());
      for (const Move move : fork.shared) {
        warn_if_ambiguous({id, position, ply, variation, path_}, move);
        accept(position.play(move));
      }
      if (fork.settled) continue;
      if (variation && record_.findings.size() >= kMaxFindings) {
        ++unlisted_faults_;
      } else {
        report_bad_move(record_, {record_, reading_, speller_, start, first, first_ply},
                        {id, position, ply, variation, path_}, fork.reach < rest.size(), budget_,
                        respellings_);
      }
      return false;
    }
    return true;
  }

  /// Records the move at `ply` on the path from the start of the game to the next variation, and
  /// forgets any later moves of that path.
  void set_path_move(int ply, const Played& played) {
    path_.resize(ix(ply - 1));
    path_.push_back(played);
  }

  /// Plays the variation that begins at `first` from the position `start`, and reports a bad move
  /// in it.
  void play_variation(NodeId first, int first_ply, const Position& start) {
    Position position = start;
    path_.resize(ix(first_ply - 1));
    play(
        first, first_ply, start, position, [](NodeId&, int&) {},
        [&](const Played& played) { path_.push_back(played); });
  }

  /// Reports how many bad moves were only counted because of `kMaxFindings`.
  void report_unlisted_faults() {
    if (unlisted_faults_ == 0) return;
    report(record_, Severity::kError, Code::kIllegalMove, msg::kFaultsNotListed(unlisted_faults_),
           record_.written.back().span)
        .variation = true;
  }

 private:
  /// Warns if the written move fits several legal moves, of which `chosen` was played.
  void warn_if_ambiguous(const MoveSite& site, Move chosen) {
    const MovePattern& pattern = record_.written[site.node].pattern;
    if (record_.findings.size() >= kMaxFindings ||
        legal_readings(site.position, pattern, reading_).size() < 2)
      return;
    report_move(record_, speller_, site, Severity::kWarning, Code::kAmbiguousMove,
                speller_.in_own_ranks(msg::kAmbiguitySettled(
                    fault_of(site.position, pattern, reading_).why, chosen)));
  }

  Record& record_;
  NotationChoice reading_;
  const Speller& speller_;
  std::vector<Played> path_;  // The moves that lead to the current move of a variation.
  SearchBudget budget_;       // All the lines of the game share this budget for finding slips.
  RespellingCache& respellings_;
  /// The bad moves in variations that were counted but not reported, because of `kMaxFindings`.
  std::size_t unlisted_faults_ = 0;
};

/// A visitor for `walk_tree` that plays each variation as the walk reaches it.
class VariationPlayer : public PositionKeeper {
 public:
  VariationPlayer(Record& record, const Position& start, LinePlayer& player)
      : PositionKeeper(record, start), record_(record), player_(player) {}

  static void move(NodeId /*id*/) {}
  bool open(NodeId first) {
    if (depth() >= kDeepestVariation) abandon_as_too_deep(record_, record_.written[first].span);
    if (record_.abandoned) return false;
    player_.play_variation(first, ply(), position());
    return PositionKeeper::open(first);
  }
  /// Adds the node's move to the path that leads to later variations, and plays it.
  bool advance_past(NodeId id) {
    const Move move = record_.nodes[id].move;
    player_.set_path_move(ply(), {move, position()[move.to], position().quiet_plies()});
    return PositionKeeper::advance_past(id);
  }

 private:
  Record& record_;
  LinePlayer& player_;
};

/// Abandons a record whose start position is refused. An empty board without moves, which is a
/// chapter's title, only gets a warning.
void report_bad_setup(Record& record, const Speller& speller, const BadSetup& fault) {
  record.ranks_from_one = speller.ranks_from_one();
  if (is_title_card(record)) {
    report(record, Severity::kWarning, Code::kImpossiblePosition, msg::kTitleCard(),
           record.start_span);
    return;
  }
  const Code code = fault.only_unreachable ? Code::kUnreachablePosition : Code::kImpossiblePosition;
  const auto& refusal =
      fault.only_unreachable ? msg::kUnreachablePosition : msg::kImpossiblePosition;
  abandon(record, code, refusal(speller.in_own_ranks(fault.why)), record.start_span);
  record.findings.back().diagnostic.position = record.start;
}

/// Accepts a position that no game can have, for a diagram without moves. Teachers draw such
/// diagrams, for example to show a pattern without the generals.
void report_teaching_diagram(Record& record, const BadSetup& fault) {
  report(record, Severity::kWarning,
         fault.only_unreachable ? Code::kUnreachablePosition : Code::kImpossiblePosition,
         msg::kDrawnAsItStands(fault.why), record.start_span);
  record.findings.back().diagnostic.position = record.start;
}

/// Gives the move to the other side if a diagram without moves is impossible only because of its
/// side to move. Books and sites often show a mate without saying whose move it is.
void correct_side_of_diagram(Record& record) {
  if (record.nodes.size() > 1) return;
  const auto is_playable = [](const Setup& setup) {
    return std::holds_alternative<Position>(Position::from(setup, Position::Unreachable::kAllow));
  };
  Setup turned = record.start;
  turned.side_to_move = opponent(turned.side_to_move);
  if (is_playable(record.start) || !is_playable(turned)) return;
  report(record, Severity::kWarning, Code::kImpossiblePosition,
         msg::kDrawnWithOtherSide(record.start.side_to_move, turned.side_to_move),
         record.start_span);
  record.start = turned;
}

/// Reports a move that was played after a ruling had ended the game. The first certain ruling is
/// reported. If the game's first ruling is uncertain, it is reported too, but never as an error.
void report_played_on(Record& record, const Speller& speller, const Position& start) {
  Position position = start;
  NodeId id = record.nodes[kRoot].next;
  int ply = 0;
  for (const Ruling& ruling : record.rulings) {
    if (ruling.ply >= record.plies) return;
    if (!ruling.certain && &ruling != record.rulings.data()) continue;
    for (; ply < ruling.ply; ++ply, id = record.nodes[id].next)
      position.play(record.nodes[id].move);
    report_move(record, speller, {id, position, ruling.ply + 1, false, {}}, Severity::kWarning,
                Code::kPlayedOn,
                msg::kPlayedOn(ruling.reason, ruling.result, speller.in_own_ranks(ruling.data),
                               rules_citation(ruling)));
    record.findings.back().is_never_error = !ruling.certain;
    if (ruling.certain) return;
  }
}

/// Whether repairs may be tried on the record. They may not if it cannot be replayed, or if it
/// comes from a damaged file, whose faults are not a writer's slips.
bool can_be_repaired(const Record& record) {
  return !record.abandoned &&
         std::none_of(record.findings.begin(), record.findings.end(), [](const Finding& finding) {
           return finding.diagnostic.code == Code::kDamagedFile;
         });
}

}  // namespace

void Checker::play_moves(Record& record, const Position& start, bool suggest) {
  const NotationChoice reading = choose_reading(record, &start, options_.notation);
  const Speller speller(record, reading, options_.shown_notation);
  record.ranks_from_one = speller.ranks_from_one();
  LinePlayer player(record, reading, speller, suggest ? kQuickSearch : SearchBudget(),
                    respellings_);
  Position& position = record.final_position.emplace(start);
  const bool reports_played_on =
      options_.policy.severity(Code::kPlayedOn, Severity::kWarning).has_value();
  const bool explained =
      options_.explain_rulings || reports_played_on || options_.repair != RepairMode::kNone;
  const auto referee = [&] {
    if (const std::optional<Verdict> verdict = history_.verdict(position))
      note_ruling(record, *verdict, position, history_, explained);
  };
  history_.start(start, options_.referee);
  referee();
  const auto fast_path = [&](NodeId& id, int& ply) {
    const PlainRun run = play_plain_run(record, id, reading, position, history_);
    if (run.wants_verdict) referee();
    id = run.next;
    ply = history_.ply() + 1;
  };
  const bool whole = player.play(record.nodes[kRoot].next, 1, start, position, fast_path,
                                 [&](const Played& played) {
                                   if (history_.note(position, played)) referee();
                                 });
  record.plies = history_.ply();
  judge_ending(record, speller, position, history_, options_.referee, whole, explained);
  if (reports_played_on) report_played_on(record, speller, start);
  if (record.has_variations) {
    VariationPlayer variations(record, start, player);
    walk_tree(record, record.nodes[kRoot].next, variations);
    player.report_unlisted_faults();
  }
}

void Checker::check(Record& record, Locator& locator) {
  settle_tags(record);
  const bool may_change = options_.repair != RepairMode::kNone || !options_.chosen.empty();
  if (may_change && can_be_repaired(record)) {
    replay_and_repair(record, locator);
  } else {
    replay(record, options_.suggest);
  }
  check_consistency(record);
  publish_findings(record, locator);
}

void Checker::replay_and_repair(Record& record, Locator& locator) {
  const std::size_t found_by_reader = record.findings.size();
  const auto clear_replay = [&] {
    record.findings.resize(found_by_reader);
    for (Node& node : record.nodes) node.legal = false;
    record.plies = 0;
    record.final_position.reset();
    record.ending.reset();
    record.rulings.clear();
    record.abandoned = false;
  };
  const auto replay_again = [&](bool suggest) {
    clear_replay();
    replay(record, suggest);
  };
  Repairer repairer(record, options_, respellings_);
  const auto edit_moves_if_faulty = [&](void (Repairer::*edit)()) {
    if (!has_fault_in_play(std::span(record.findings).subspan(found_by_reader))) return;
    clear_replay();
    (repairer.*edit)();
    replay_again(options_.suggest);
  };
  replay(record, false);
  if (options_.repair == RepairMode::kNone) {
    edit_moves_if_faulty(&Repairer::apply_chosen_moves);
  } else {
    if (repairer.repair_side_by_numerals()) replay_again(false);
    edit_moves_if_faulty(&Repairer::repair_moves);
    if (repairer.repair_result()) replay_again(options_.suggest);
  }
  repairer.finish(locator);
}

void Checker::replay(Record& record, bool suggest) {
  if (record.abandoned) {
    static_cast<void>(choose_reading(record, nullptr, options_.notation));
  } else {
    if (options_.for_drawing) correct_side_of_diagram(record);
    const auto unreachable = options_.policy.allows(Code::kUnreachablePosition)
                                 ? Position::Unreachable::kAllow
                                 : Position::Unreachable::kRefuse;
    const std::variant<Position, BadSetup> start = check_setup(record.start, unreachable);
    if (const Position* const position = std::get_if<Position>(&start)) {
      play_moves(record, *position, suggest);
    } else if (options_.for_drawing && record.nodes.size() == 1 && !is_title_card(record)) {
      report_teaching_diagram(record, std::get<BadSetup>(start));
    } else {
      const NotationChoice reading = choose_reading(record, nullptr, options_.notation);
      report_bad_setup(record, {record, reading, options_.shown_notation},
                       std::get<BadSetup>(start));
    }
  }
  compare_results(record);
}

void Checker::publish_findings(Record& record, Locator& locator) const {
  std::stable_sort(
      record.findings.begin(), record.findings.end(),
      [](const Finding& a, const Finding& b) { return a.span.offset < b.span.offset; });
  for (Finding& finding : record.findings) {
    Diagnostic& diagnostic = finding.diagnostic;
    const std::optional<Severity> severity =
        options_.policy.severity(diagnostic.code, diagnostic.severity);
    if (!severity) continue;
    if (!finding.is_never_error) diagnostic.severity = *severity;
    if (!record.text.empty()) {
      locator.locate(
          finding.span.offset >= record.span.offset ? finding.span : Span{record.span.offset, 0},
          diagnostic);
    }
    record.diagnostics.push_back(std::move(diagnostic));
  }
  record.findings.clear();
}

}  // namespace xiangqi
