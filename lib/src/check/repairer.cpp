#include "check/repairer.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "check/move_faults.hpp"
#include "check/notation_choice.hpp"
#include "game/speller.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/moves.hpp"
#include "messages/catalogue/repairs.hpp"
#include "messages/page_wording.hpp"
#include "referee/ruling.hpp"
#include "repair/candidates.hpp"
#include "repair/splice.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

// How many other moves are offered to a person in place of a guess.
constexpr std::size_t kMaxRivalsOffered = 5;

/// Quotes `text` as the move at the index `place` of the repaired line, whose moves are `moves`.
QuotedMove quote_at(const WrittenLine& line, const std::vector<Move>& moves, std::size_t place,
                    const std::string& text) {
  if (place >= moves.size()) return {{{}, text}};
  return {{moves[place], text, position_after(line.start, moves, place).setup()}};
}

/// Quotes a miswritten move. Text is always quoted exactly as it stands. A move that was stored as
/// two points has no text, so it keeps its position and can be spelled in any notation.
QuotedMove quote_wrong(const WrittenLine& line, SpelledMove wrong) {
  if (!line.is_stored) wrong.before.reset();
  return {std::move(wrong)};
}

/// The traits of those moves of the record that are in its commonest family of notations.
Traits usual_traits(const Record& record) {
  const auto family = [](Traits traits) {
    constexpr Traits kLetters = trait::kWxf | trait::kVietnamese | trait::kWxfOrVietnamese;
    return (traits & kLetters) != 0 ? kLetters : static_cast<Traits>(traits & trait::kAnySpelling);
  };
  std::map<Traits, std::pair<std::size_t, Traits>> families;
  for (const Written& written : record.written) {
    if (family(written.pattern.traits) == 0) continue;
    auto& [count, traits] = families[family(written.pattern.traits)];
    ++count;
    traits |= written.pattern.traits;
  }
  std::pair<std::size_t, Traits> most;
  for (const auto& entry : families) most = std::max(most, entry.second);
  return most.second;
}

/// Handles question marks that stand apart after the move at `node`, when the next move proves to
/// be missing. The reader took the marks for a glyph, but they stood for the missing move. Removes
/// that glyph and returns the marks, or returns nothing if there are no such marks.
std::string take_back_question_marks(Record& record, NodeId node) {
  const Span span = record.written[node].span;
  if (span.size == 0 || record.text.empty()) return {};
  std::size_t begin = std::size_t{span.offset} + span.size;
  if (!is_space(folded_at(record.text, begin).code)) return {};
  while (is_space(folded_at(record.text, begin).code))
    begin += character_at(record.text, begin).size;
  std::size_t end = begin;
  while (folded_at(record.text, end).code == '?') end += character_at(record.text, end).size;
  if (end == begin || folded_at(record.text, end).code == '!') return {};
  std::vector<int>& nags = mutable_notes(record, node).nags;
  if (!nags.empty()) nags.erase(nags.begin());
  return std::string(record.text.substr(begin, end - begin));
}

/// Whether a game can be played from the setup, even if no game could lead to it.
bool is_possible_start(const Setup& setup) {
  return std::holds_alternative<Position>(Position::from(setup, Position::Unreachable::kAllow));
}

}  // namespace

/// A visitor for `walk_tree` that applies an edit to each variation as the walk reaches it.
class Repairer::VariationVisitor : public PositionKeeper {
 public:
  VariationVisitor(Repairer& repairer, const Position& start, LineEdit edit)
      : PositionKeeper(repairer.record_, start), repairer_(repairer), edit_(edit) {}

  static void move(NodeId /*id*/) {}
  bool open(NodeId first) {
    if (depth() >= kDeepestVariation) return false;
    repairer_.edit_and_resolve(edit_, first, position(), ply());
    return PositionKeeper::open(first);
  }

 private:
  Repairer& repairer_;
  LineEdit edit_;
};

void Repairer::apply_chosen_moves() {
  if (!is_possible_start(record_.start)) return;
  choose_notation(start_position(record_));
  edit_every_line(&Repairer::apply_chosen_to_line);
  tidy_record();
}

void Repairer::repair_moves() {
  const bool is_possible = is_possible_start(record_.start);
  const std::optional<Position> start =
      is_possible ? start_position(record_) : with_other_side(record_.start);
  if (!start) return;
  choose_notation(*start);
  if (is_possible || repair_impossible_start(*start)) edit_every_line(&Repairer::repair_line);
  tidy_record();
}

void Repairer::edit_every_line(LineEdit edit) {
  edit_and_resolve(edit, record_.nodes[kRoot].next, start_position(record_), 1);
  if (!record_.has_variations) return;
  // The start position is read again, because the edit may have changed its side to move.
  VariationVisitor variations(*this, start_position(record_), edit);
  walk_tree(record_, record_.nodes[kRoot].next, variations);
}

void Repairer::edit_and_resolve(LineEdit edit, NodeId first, const Position& start, int first_ply) {
  (this->*edit)(first, start, first_ply);
  const Position from = first == record_.nodes[kRoot].next ? start_position(record_) : start;
  NodeId id = first;
  for (const Move move : play_line(from, line_patterns(record_, first), reading_).moves) {
    record_.nodes[id].move = move;
    record_.nodes[id].legal = true;
    id = record_.nodes[id].next;
  }
}

void Repairer::tidy_record() {
  if (record_.repairs.empty()) {
    record_.traits = original_traits_;
    return;
  }
  drop_unlinked_nodes(record_);
  record_.traits = 0;
  for (const Written& written : std::span(record_.written).subspan(1))
    record_.traits |= written.pattern.traits;
}

bool Repairer::repair_side_by_numerals() {
  if (record_.plies < 2 || record_.start_span.size == 0 || (record_.traits & trait::kChinese) == 0)
    return false;
  const std::optional<Position> turned = with_other_side(record_.start);
  if (!turned) return false;
  const NotationChoice chinese = NotationChoice::of(Notation::kChinese);
  const NodeId first = record_.nodes[kRoot].next;
  // Testing the first move rules out nearly every game, before the whole line is copied.
  if (reach(*turned, std::array{record_.written[first].pattern}, chinese) == 0 ||
      side_by_numeral(written_text(record_, first)) != turned->side_to_move())
    return false;
  const WrittenLine line = read_written_line(record_, first, *turned, chinese);
  Side side = turned->side_to_move();
  for (const MoveClues& clue : line.clues) {
    if (clue.side != std::exchange(side, opponent(side))) return false;
  }
  if (reach(*turned, line.patterns, line.reading) < line.patterns.size()) return false;
  change_side_to_move({});
  return true;
}

void Repairer::choose_notation(const Position& start) {
  const std::size_t findings = record_.findings.size();
  original_traits_ = std::exchange(record_.traits, usual_traits(record_));
  reading_ = choose_reading(record_, &start, options_.notation);
  record_.findings.resize(findings);
}

bool Repairer::repair_impossible_start(const Position& turned) {
  // The side that is not to move is in check. A misplaced piece could cause that too, so the moves
  // or a mate must confirm that the side to move is what is wrong.
  const WrittenLine line = read_written_line(record_, record_.nodes[kRoot].next, turned, reading_);
  const std::vector<Move> moves = play_line(turned, line.patterns, reading_).moves;
  const bool whole = moves.size() == line.patterns.size();
  Message refusal;
  const std::vector<PlannedRepair> repairs =
      whole ? std::vector<PlannedRepair>() : allowed_repairs(line, refusal);
  if (!whole && repairs.empty()) {
    if (!refusal.empty()) unrepaired_.push_back({record_.start_span, 0, refusal});
    return false;
  }
  // A first move that had to be added or changed confirms nothing.
  const bool keeps_first_move =
      std::none_of(repairs.begin(), repairs.end(),
                   [](const PlannedRepair& each) { return each.ranking.likeliest.index == 0; });
  const bool mates = whole && forced_ending(position_after(turned, moves, moves.size()));
  const bool sure = keeps_first_move && (moves.size() >= 2 || mates) &&
                    (moves.empty() || !is_legal_with_extra_piece(record_.start, line));
  if (!sure && !may_guess()) {
    unrepaired_.push_back({record_.start_span, 0, msg::kRepairUnsure()});
    return false;
  }
  AppliedRepair repair;
  repair.guessed = !sure;
  change_side_to_move(std::move(repair));
  return true;
}

void Repairer::apply_chosen_to_line(NodeId first, const Position& start, int first_ply) {
  // Each chosen move changes the line's key, and may uncover a later fault with a choice of its
  // own.
  for (std::size_t i = 0; i < options_.chosen.size(); ++i) {
    const std::optional<ChosenMove> found =
        find_chosen_move(options_.chosen, record_, first, start, reading_);
    if (!found) return;
    WrittenLine line = read_written_line(record_, first, start, reading_);
    LineSplicer splicer(record_, first);
    AppliedRepair repair;
    repair.chosen = found->id;
    apply_repair(found->explanation, std::move(repair), line, splicer, first_ply);
  }
}

void Repairer::repair_line(NodeId first, const Position& start, int first_ply) {
  // A person's choice takes precedence over the search.
  apply_chosen_to_line(first, start, first_ply);
  const std::vector<MovePattern> patterns = line_patterns(record_, first);
  const std::size_t failure = play_line(start, patterns, reading_).moves.size();
  if (failure == patterns.size() || budget_.moves_left <= 0) return;
  WrittenLine line = read_written_line(record_, first, start, reading_);
  LineSplicer splicer(record_, first);
  Message refusal;
  const std::vector<PlannedRepair> planned = allowed_repairs(line, refusal);
  for (const PlannedRepair& each : planned) {
    AppliedRepair repair;
    repair.guessed = each.is_guess;
    // A candidate's id refers to the line as it was read, so only the first repair can have rivals.
    if (&each == planned.data()) repair.rivals = rival_candidates(each.ranking, line, first);
    apply_repair(each.ranking.likeliest, std::move(repair), line, splicer, first_ply);
  }
  if (!refusal.empty()) {
    unrepaired_.push_back({record_.written[splicer.nodes()[failure]].span,
                           first_ply + static_cast<int>(failure), refusal});
  }
}

std::vector<Candidate> Repairer::rival_candidates(const Ranking& ranking, const WrittenLine& line,
                                                  NodeId first) const {
  std::vector<Candidate> candidates;
  if (ranking.is_sure) return candidates;
  const std::string key = line_key(record_, first, line.start);
  const std::vector<Move> moves = play_line(line.start, line.patterns, reading_).moves;
  const Speller speller(record_, reading_, options_.shown_notation);
  for (const Explanation& rival : ranking.rivals) {
    const bool is_one_move = rival.moves.size() == 1 && rival.plies == 0;
    if (!is_one_move || candidates.size() == kMaxRivalsOffered) continue;
    const SpelledMove move =
        speller.spell(position_after(line.start, moves, rival.index), rival.moves.front());
    candidates.push_back(make_candidate(key, rival.index, move, rival.slip == Slip::kMissingMove));
  }
  return candidates;
}

std::vector<PlannedRepair> Repairer::allowed_repairs(const WrittenLine& line, Message& refusal) {
  if (line.has_branches) {
    refusal = msg::kRepairFindsBranches();
    return {};
  }
  RepairPlan plan = plan_repairs(line, budget_, respellings_);
  if (plan.is_complete && (!plan.has_guess || may_guess())) return std::move(plan.repairs);
  if (plan.is_complete) {
    refusal = msg::kRepairUnsure();
  } else if (!plan.repairs.empty() &&
             plan.repairs.front().ranking.likeliest.slip == Slip::kMissingPair) {
    refusal = msg::kRepairNeedsPair();
  }
  return {};
}

void Repairer::apply_repair(const Explanation& found, AppliedRepair repair, WrittenLine& line,
                            LineSplicer& splicer, int first_ply) {
  const std::vector<std::string> texts = line.texts;
  const std::string word(line.clues[found.index].split_word);
  undo_slip(found, line);
  if (found.slip == Slip::kSideToMove) return change_side_to_move(std::move(repair));

  // A doubling is reported at its first copy, which is the one that stays.
  const std::size_t index = found.index - (found.slip == Slip::kDoubling ? found.plies : 0);
  const std::vector<Move> moves = play_line(line.start, line.patterns, reading_).moves;
  const Position before = position_after(line.start, moves, index);
  const Speller speller(record_, reading_, options_.shown_notation);
  const Span span = record_.written[splicer.nodes()[found.index]].span;
  repair.ply = first_ply + static_cast<int>(index);
  repair.variation = !line.is_main_line;
  const auto quoted = [&](std::size_t place, const std::string& text) {
    return quote_at(line, moves, place, text);
  };
  if (found.slip == Slip::kCharacter && !is_illegible(texts[index])) {
    const SpelledMove move = speller.spell(before, found.moves.front());
    repair.old_text = word.empty() ? speller.quote(splicer.nodes()[index], before) : word;
    repair.new_text = move.text;
    const QuotedMove wrong = quote_wrong(
        line, {record_.nodes[splicer.nodes()[index]].move, repair.old_text, move.before});
    repair.data = msg::kRepairedCharacter(turn_at(before), move, wrong);
    splicer.replace(index, move.move);
    for (std::size_t fragment = 0; fragment < found.plies; ++fragment)
      splicer.drop_copy(index + 1, 1);
  } else if (found.slip == Slip::kMissingMove || found.slip == Slip::kCharacter) {
    const SpelledMove move = speller.spell(before, found.moves.front());
    repair.kind = RepairKind::kMissingMove;
    repair.new_text = move.text;
    repair.data = msg::kRepairedMissingMove(turn_at(before), move);
    if (found.slip == Slip::kCharacter) {
      repair.old_text = texts[index];
      splicer.replace(index, move.move);
    } else {
      if (index > 0)
        repair.old_text = take_back_question_marks(record_, splicer.nodes()[index - 1]);
      splicer.insert(index, move.move);
    }
  } else if (found.slip == Slip::kDoubling) {
    const bool pair = found.plies == 2;
    repair.kind = pair ? RepairKind::kDoubledPair : RepairKind::kDoubledMove;
    repair.old_text = pair ? texts[index] + ' ' + texts[index + 1] : texts[index];
    const QuotedMove doubled = quoted(index, texts[index]);
    repair.data = pair ? msg::kRepairedDoubledPair(turn_at(before), doubled,
                                                   quoted(index + 1, texts[index + 1]))
                       : msg::kRepairedDoubledMove(turn_at(before), doubled);
    splicer.drop_copy(found.index, found.plies);
  } else {
    const std::size_t later = index + found.plies;
    const Position before_later = position_after(line.start, moves, later);
    repair.kind = RepairKind::kExchangedMoves;
    repair.old_text = texts[index] + ' ' + texts[later];
    repair.new_text = texts[later] + ' ' + texts[index];
    repair.data = msg::kRepairedExchange(turn_at(before), quoted(index, texts[later]),
                                         turn_at(before_later), quoted(later, texts[index]));
    splicer.exchange(index, later, before, before_later, reading_);
  }
  log_repair(std::move(repair), splicer.nodes()[index], span);
}

void Repairer::change_side_to_move(AppliedRepair repair) {
  repair.kind = RepairKind::kSideToMove;
  repair.old_text = format_fen(record_.start);
  const Side written = record_.start.side_to_move;
  record_.start.side_to_move = opponent(written);
  repair.new_text = format_fen(record_.start);
  repair.data = msg::kRepairedSide(opponent(written), written);
  if (!tag(record_, "FEN").empty()) set_tag(record_, "FEN", repair.new_text);
  log_repair(std::move(repair), kRoot, record_.start_span);
}

bool Repairer::repair_result() {
  const auto has = [&](Code code) {
    return !options_.policy.allows(code) &&
           std::any_of(record_.findings.begin(), record_.findings.end(),
                       [&](const Finding& found) { return found.diagnostic.code == code; });
  };
  const bool missing = has(Code::kResultMissing);
  if ((!missing && !has(Code::kResultMismatch)) || !record_.final_position) return false;
  NodeId last = kRoot;
  while (record_.nodes[last].next != kRoot) last = record_.nodes[last].next;
  const std::optional<Verdict> mate = forced_ending(*record_.final_position);
  if (!mate || (last != kRoot && !record_.nodes[last].legal)) return false;
  if (!missing && !may_guess()) {
    unrepaired_.push_back({{}, -1, msg::kRepairUnsure()});
    return false;
  }
  AppliedRepair repair;
  repair.kind = missing ? RepairKind::kMissingResult : RepairKind::kWrongResult;
  repair.guessed = !missing;
  repair.old_text = name(record_.result != mate->result ? record_.result : record_.closing_result);
  repair.new_text = name(mate->result);
  repair.data = missing ? msg::kRepairedMissingResult(mate->result)
                        : msg::kRepairedWrongResult(mate->result, repair.old_text);
  // If the Result tag holds words that were not understood, keep them in a comment, since they may
  // state a result.
  if (const std::string_view words = tag(record_, "Result");
      !parse_result(words) && !is_open_result(words))
    add_comment(record_, last, msg::kCommentRecordedResult(words).text(options_.language));
  record_.result = record_.closing_result = mate->result;
  set_tag(record_, "Result", repair.new_text);
  log_repair(std::move(repair), last,
             record_.result_span.size != 0 ? record_.result_span : record_.written[last].span);
  return true;
}

std::string Repairer::comment_text(const Message& message) const {
  if (record_.notation) return message.text(options_.language);
  // Moves that were stored as points are spelled in the notation that players of this language use,
  // and not in coordinates.
  const Notation notation = options_.shown_notation.value_or(
      options_.language == Language::kVietnamese ? Notation::kVietnamese : Notation::kChinese);
  const auto spell = [&](const Setup& before, Move move) {
    return format_attempt(before, move, notation);
  };
  return reworded_for_page(message, {spell}).text(options_.language);
}

void Repairer::log_repair(AppliedRepair repair, NodeId node, Span span) {
  // A result that was filled in replaces nothing, so there is no original text to keep.
  if (repair.kind != RepairKind::kMissingResult) {
    const auto& found = repair.guessed ? msg::kCommentGuessed : msg::kCommentRepaired;
    const auto& comment = repair.chosen.empty() ? found : msg::kCommentChosen;
    add_comment(record_, node, comment_text(comment(repair.data)));
  }
  if (repair.variation) repair.data = msg::kRepairedInVariation(repair.data);
  record_.repairs.push_back(std::move(repair));
  repair_spans_.push_back(span);
}

void Repairer::finish(Locator& locator) {
  for (Finding& finding : record_.findings) {
    Diagnostic& fault = finding.diagnostic;
    const auto unrepaired =
        std::find_if(unrepaired_.begin(), unrepaired_.end(), [&](const UnrepairedFault& left) {
          return left.ply < 0 ? fault.code == Code::kResultMismatch
                              : left.ply == fault.ply && left.span.offset == finding.span.offset;
        });
    if (fault.severity == Severity::kError && unrepaired != unrepaired_.end())
      fault.data = msg::kFaultWithAdvice(fault.data, unrepaired->reason);
  }
  if (record_.repairs.empty()) return;
  std::string kinds(tag(record_, "Repaired"));
  for (std::size_t i = 0; i < record_.repairs.size(); ++i) {
    AppliedRepair& repair = record_.repairs[i];
    const std::string kind = std::string(name(repair.kind)) + (repair.guessed ? " (guessed)" : "") +
                             (repair.chosen.empty() ? "" : " (chosen)");
    if (!contains(kinds + ',', kind + ',')) kinds += (kinds.empty() ? "" : ", ") + kind;
    if (record_.text.empty()) continue;
    const LineAndColumn place =
        locator.place_of(std::max(repair_spans_[i].offset, record_.span.offset));
    repair.line = place.line;
    repair.column = place.column;
  }
  set_tag(record_, "Repaired", kinds);
}

}  // namespace xiangqi
