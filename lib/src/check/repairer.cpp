#include "check/repairer.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "check/notation_choice.hpp"
#include "game/speller.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/moves.hpp"
#include "messages/catalogue/repairs.hpp"
#include "messages/page_wording.hpp"
#include "referee/ruling.hpp"
#include "repair/candidates.hpp"
#include "repair/ranking.hpp"
#include "repair/splice.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

// The work that one game may take, counted in moves tried: about a second.
constexpr std::int64_t kRepairBudget = 30'000'000;
// A line that needs more is more likely to be something else than to be put right.
constexpr std::size_t kMostRepairsOfLine = 8;

Position position_after(Position position, const std::vector<Move>& moves, std::size_t count) {
  for (const Move move : std::span(moves).first(std::min(count, moves.size()))) position.play(move);
  return position;
}

/// A written move that is at this place among the moves of the mended line.
WrittenMove quote_at(const WrittenLine& line, const std::vector<Move>& moves, std::size_t place,
                     const std::string& text) {
  if (place >= moves.size()) return {{{}, text}};
  return {{moves[place], text, position_after(line.start, moves, place).setup()}};
}

/// A wrong move's text is always quoted as it stands, but two stored points are in no notation.
WrittenMove quote_wrong(const WrittenLine& line, SpelledMove wrong) {
  if (!line.is_stored) wrong.before.reset();
  return {std::move(wrong)};
}

Message turn_at(const Position& position) {
  return msg::kTurn(position.move_number(), position.side_to_move());
}

/// The traits of the moves that are spelled as most are: a slip can look like another notation.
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

/// Question marks that stood apart after this move were read as its glyph. Now that the next move
/// proves to be missing, they stood for that. Removes the glyph, and returns the marks.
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
  std::vector<int>& nags = own_notes(record, node).nags;
  if (!nags.empty()) nags.erase(nags.begin());
  return std::string(record.text.substr(begin, end - begin));
}

bool is_open(const Finding& finding, Code code, const Policy& policy) {
  return finding.diagnostic.code == code && !policy.allows(code);
}

}  // namespace

class Mender::VariationMender : public PositionKeeper {
 public:
  VariationMender(Mender& mender, const Position& start)
      : PositionKeeper(mender.record_, start), mender_(mender) {}

  static void move(NodeId /*id*/) {}
  bool open(NodeId first) {
    if (depth() >= kDeepestVariation) return false;
    mender_.mend_line(first, position(), ply());
    return PositionKeeper::open(first);
  }

 private:
  Mender& mender_;
};

void Mender::mend_moves() {
  budget_ = kRepairBudget;
  const Traits all_traits = record_.traits;
  const bool possible = std::holds_alternative<Position>(
      Position::from(record_.start, Position::Unreachable::kAllow));
  const std::optional<Position> start =
      possible ? start_position(record_) : with_other_side(record_.start);
  if (!start) return;
  choose_notation(*start);
  if (possible) {
    mend_line(record_.nodes[kRoot].next, *start, 1);
  } else if (searches()) {
    mend_impossible_start(*start);
  }
  if (record_.has_variations && (possible || !record_.repairs.empty())) {
    VariationMender variations(*this, start_position(record_));
    walk_tree(record_, record_.nodes[kRoot].next, variations);
  }
  if (record_.repairs.empty()) {
    record_.traits = all_traits;
    return;
  }
  drop_unlinked_nodes(record_);
  record_.traits = 0;
  for (const Written& written : std::span(record_.written).subspan(1))
    record_.traits |= written.pattern.traits;
}

bool Mender::mend_side_by_numerals() {
  if (!searches() || record_.plies < 2 || record_.start_span.size == 0 ||
      (record_.traits & trait::kChinese) == 0)
    return false;
  const std::optional<Position> turned = with_other_side(record_.start);
  if (!turned) return false;
  WrittenLine line{*turned, Reading::of(Notation::kChinese)};
  const NodeId first = record_.nodes[kRoot].next;
  // Nearly every game is ruled out here, before its text is looked at.
  if (reach(*turned, std::array{record_.written[first].pattern}, line.reading) == 0 ||
      side_by_numeral(written_text(record_, first)) != turned->side_to_move())
    return false;
  add_moves(line, record_, first);
  Side side = turned->side_to_move();
  for (const PlaceClues& clue : line.clues) {
    if (clue.side != std::exchange(side, opponent(side))) return false;
  }
  if (reach(*turned, line.patterns, line.reading) < line.patterns.size()) return false;
  turn_start(false);
  return true;
}

void Mender::choose_notation(const Position& start) {
  const std::size_t findings = record_.findings.size();
  record_.traits = usual_traits(record_);
  reading_ = choose_reading(record_, &start, options_.notation);
  record_.findings.resize(findings);
}

/// The side that is not to move is in check. A piece may be misplaced instead, so the moves or a
/// mate must bear the other side out.
void Mender::mend_impossible_start(const Position& turned) {
  const NodeId first = record_.nodes[kRoot].next;
  WrittenLine line = written_line(first, turned);
  const std::vector<Move> moves = play_line(turned, line.patterns, reading_).moves;
  const bool whole = moves.size() == line.patterns.size();
  Message advice;
  const std::vector<Step> steps = whole ? std::vector<Step>() : plan(line, advice);
  if (!whole && steps.empty()) {
    if (!advice.empty()) doubts_.push_back({record_.start_span, 0, advice});
    return;
  }
  // A first move that had to be added or changed bears nothing out.
  const bool keeps_first_move = std::none_of(
      steps.begin(), steps.end(), [](const Step& step) { return step.explanation.index == 0; });
  const bool mates = whole && forced_ending(position_after(turned, moves, moves.size()));
  const bool sure = keeps_first_move && (moves.size() >= 2 || mates) &&
                    (moves.empty() || !fits_with_another_piece(record_.start, line));
  if (!sure && !guesses()) {
    doubts_.push_back({record_.start_span, 0, msg::kRepairUnsure()});
    return;
  }
  turn_start(!sure);
  mend_line(first, turned, 1);
}

WrittenLine Mender::written_line(NodeId first, const Position& start) const {
  WrittenLine line{start, reading_};
  if ((record_.traits & trait::kAnySpelling) != 0)
    line.notation = record_.notation.value_or(Notation::kChinese);
  if (first == record_.nodes[kRoot].next) {
    line.result = record_.result;
    line.is_set_up = !has_opening_pieces(record_);
    line.may_turn_start = start.side_to_move() == record_.start.side_to_move &&
                          record_.repairs.empty() &&
                          (record_.start_span.size != 0 || record_.start != Setup::opening());
  }
  add_moves(line, record_, first);
  return line;
}

void Mender::mend_line(NodeId first, const Position& start, int first_ply) {
  if (!options_.chosen.empty()) put_in_chosen_moves(first, start, first_ply);
  std::vector<MovePattern> patterns = line_patterns(record_, first);
  PlayedLine played = play_line(start, patterns, reading_);
  if (searches() && played.moves.size() < patterns.size() && budget_ > 0) {
    WrittenLine line = written_line(first, start);
    LineSplicer splicer(record_, first);
    Message advice;
    const std::vector<Step> steps = plan(line, advice);
    if (!steps.empty()) {
      const std::size_t first_repair = record_.repairs.size();
      std::vector<Candidate> rivals = candidates_of(steps.front(), line, first);
      for (const Step& step : steps) carry_out(step, line, splicer, first_ply);
      record_.repairs[first_repair].rivals = std::move(rivals);
    }
    if (!advice.empty()) {
      doubts_.push_back({record_.written[splicer.nodes()[played.moves.size()]].span,
                         first_ply + static_cast<int>(played.moves.size()), advice});
    }
    played = play_line(line.start, line.patterns, reading_);
  }
  NodeId id = first;
  for (const Move move : played.moves) {
    record_.nodes[id].move = move;
    record_.nodes[id].legal = true;
    id = record_.nodes[id].next;
  }
}

void Mender::put_in_chosen_moves(NodeId first, const Position& start, int first_ply) {
  // Each move changes the line's key, and may uncover a further fault with a choice of its own.
  for (std::size_t i = 0; i < options_.chosen.size(); ++i) {
    WrittenLine line = written_line(first, start);
    const std::optional<ChosenMove> found =
        find_chosen(options_.chosen, line_key(record_, first, start), line);
    if (!found) return;
    LineSplicer splicer(record_, first);
    carry_out({found->explanation, false, found->id}, line, splicer, first_ply);
  }
}

std::vector<Candidate> Mender::candidates_of(const Step& step, const WrittenLine& line,
                                             NodeId first) const {
  std::vector<Candidate> candidates;
  if (step.rivals.empty()) return candidates;
  const std::string key = line_key(record_, first, line.start);
  const std::vector<Move> moves = play_line(line.start, line.patterns, reading_).moves;
  const Speller speller(record_, reading_, options_.shown_notation);
  for (const Explanation& rival : step.rivals) {
    const SpelledMove move =
        speller.spell(position_after(line.start, moves, rival.index), rival.moves.front());
    candidates.push_back(make_candidate(key, rival.index, move, rival.slip == Slip::kMissingMove));
  }
  return candidates;
}

std::vector<Mender::Step> Mender::plan(WrittenLine line, Message& advice) {
  if (line.has_branches) {
    advice = msg::kRepairFindsBranches();
    return {};
  }
  std::vector<Step> steps;
  bool guessed = false;
  for (PlayedLine played = play_line(line.start, line.patterns, reading_);
       played.moves.size() < line.patterns.size();
       played = play_line(line.start, line.patterns, reading_)) {
    if (steps.size() == kMostRepairsOfLine) return {};
    std::vector<Explanation> found = find_explanations(line, played.moves, budget_);
    if (found.empty()) return {};
    Choice choice = weigh(line, played.moves, std::move(found), budget_);
    // A piece that the diagram leaves out explains the fault with no change to the moves.
    if (choice.sure && choice.likeliest.slip != Slip::kDoubling && !has_opening_pieces(record_))
      choice.sure = !fits_with_another_piece(line.start.setup(), line);
    if (!choice.mendable) {
      if (steps.empty() && choice.likeliest.slip == Slip::kMissingPair)
        advice = msg::kRepairNeedsPair();
      return {};
    }
    const int jumps = count_jumps(line.clues);
    undo_slip(choice.likeliest, line);
    // The moves were numbered after the slip, so their numbers say nothing of a later one either.
    if (count_jumps(line.clues) > jumps) {
      for (PlaceClues& clue : line.clues) clue.ply.reset();
    }
    undo_in_texts(choice.likeliest, line.texts);
    guessed = guessed || !choice.sure;
    steps.push_back({std::move(choice.likeliest), !choice.sure, {}, std::move(choice.rivals)});
  }
  if (!guessed || guesses()) return steps;
  advice = msg::kRepairUnsure();
  return {};
}

void Mender::carry_out(const Step& step, WrittenLine& line, LineSplicer& splicer, int first_ply) {
  const Explanation& found = step.explanation;
  const std::vector<std::string> texts = line.texts;
  const std::string word(line.clues[found.index].word);
  undo_slip(found, line);
  undo_in_texts(found, line.texts);
  if (found.slip == Slip::kSideToMove) return turn_start(step.guessed);

  // A doubling is told at its first copy.
  const std::size_t index = found.index - (found.slip == Slip::kDoubling ? found.plies : 0);
  const std::vector<Move> moves = play_line(line.start, line.patterns, reading_).moves;
  const Position before = position_after(line.start, moves, index);
  const Speller speller(record_, reading_, options_.shown_notation);
  const Span span = record_.written[splicer.nodes()[found.index]].span;
  AppliedRepair repair;
  repair.ply = first_ply + static_cast<int>(index);
  repair.variation = splicer.nodes().front() != record_.nodes[kRoot].next;
  repair.guessed = step.guessed;
  repair.chosen = step.chosen;
  const auto quoted = [&](std::size_t place, const std::string& text) {
    return quote_at(line, moves, place, text);
  };
  if (found.slip == Slip::kCharacter && !is_illegible(texts[index])) {
    const SpelledMove move = speller.spell(before, found.moves.front());
    repair.old_text = word.empty() ? speller.quote(splicer.nodes()[index], before) : word;
    repair.new_text = move.text;
    const WrittenMove wrong = quote_wrong(
        line, {record_.nodes[splicer.nodes()[index]].move, repair.old_text, move.before});
    repair.data = msg::kRepairedCharacter(turn_at(before), move, wrong);
    splicer.replace(index, move.move);
    for (std::size_t scrap = 0; scrap < found.plies; ++scrap) splicer.drop_copy(index + 1, 1);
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
    const WrittenMove doubled = quoted(index, texts[index]);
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
  note(std::move(repair), splicer.nodes()[index], span);
}

void Mender::turn_start(bool guessed) {
  AppliedRepair repair;
  repair.kind = RepairKind::kSideToMove;
  repair.guessed = guessed;
  repair.old_text = format_fen(record_.start);
  const Side written = record_.start.side_to_move;
  record_.start.side_to_move = opponent(written);
  repair.new_text = format_fen(record_.start);
  repair.data = msg::kRepairedSide(opponent(written), written);
  if (!tag(record_, "FEN").empty()) set_tag(record_, "FEN", repair.new_text);
  note(std::move(repair), kRoot, record_.start_span);
}

bool Mender::mend_result() {
  if (!searches()) return false;
  const auto has = [&](Code code) {
    return std::any_of(record_.findings.begin(), record_.findings.end(),
                       [&](const Finding& found) { return is_open(found, code, options_.policy); });
  };
  const bool missing = has(Code::kResultMissing);
  if ((!missing && !has(Code::kResultMismatch)) || !record_.final_position) return false;
  NodeId last = kRoot;
  while (record_.nodes[last].next != kRoot) last = record_.nodes[last].next;
  const std::optional<Verdict> mate = forced_ending(*record_.final_position);
  if (!mate || (last != kRoot && !record_.nodes[last].legal)) return false;
  if (!missing && !guesses()) {
    doubts_.push_back({{}, -1, msg::kRepairUnsure()});
    return false;
  }
  AppliedRepair repair;
  repair.kind = missing ? RepairKind::kMissingResult : RepairKind::kWrongResult;
  repair.guessed = !missing;
  repair.old_text = name(record_.result != mate->result ? record_.result : record_.closing_result);
  repair.new_text = name(mate->result);
  repair.data = missing ? msg::kRepairedMissingResult(mate->result)
                        : msg::kRepairedWrongResult(mate->result, repair.old_text);
  // Words that were not understood as a result may yet be one.
  if (const std::string_view words = tag(record_, "Result");
      !parse_result(words) && !is_open_result(words))
    add_comment(record_, last, msg::kCommentRecordedResult(words).text(options_.language));
  record_.result = record_.closing_result = mate->result;
  set_tag(record_, "Result", repair.new_text);
  note(std::move(repair), last,
       record_.result_span.size != 0 ? record_.result_span : record_.written[last].span);
  return true;
}

std::string Mender::in_comment(const Message& message) const {
  if (record_.notation) return message.text(options_.language);
  // Stored points get the notation that such a game is written in, and not a program's coordinates.
  const Notation notation = options_.shown_notation.value_or(
      options_.language == Language::kVietnamese ? Notation::kVietnamese : Notation::kChinese);
  const auto spell = [&](const Setup& before, Move move) {
    return format_attempt(before, move, notation);
  };
  return reworded_for_page(message, {spell}).text(options_.language);
}

void Mender::note(AppliedRepair repair, NodeId node, Span span) {
  // A result that was filled in replaces nothing, so there is no original text to keep.
  if (repair.kind != RepairKind::kMissingResult) {
    const auto& found = repair.guessed ? msg::kCommentGuessed : msg::kCommentRepaired;
    const auto& comment = repair.chosen.empty() ? found : msg::kCommentChosen;
    add_comment(record_, node, in_comment(comment(repair.data)));
  }
  if (repair.variation) repair.data = msg::kRepairedInVariation(repair.data);
  record_.repairs.push_back(std::move(repair));
  spans_.push_back(span);
}

void Mender::finish(Locator& locator) {
  for (Finding& finding : record_.findings) {
    Diagnostic& fault = finding.diagnostic;
    const auto doubt = std::find_if(doubts_.begin(), doubts_.end(), [&](const Doubt& left) {
      return left.ply < 0 ? fault.code == Code::kResultMismatch
                          : left.ply == fault.ply && left.span.offset == finding.span.offset;
    });
    if (fault.severity == Severity::kError && doubt != doubts_.end())
      fault.data = msg::kFaultWithAdvice(fault.data, doubt->advice);
  }
  if (record_.repairs.empty()) return;
  std::string kinds(tag(record_, "Repaired"));
  for (std::size_t i = 0; i < record_.repairs.size(); ++i) {
    AppliedRepair& repair = record_.repairs[i];
    const std::string kind = std::string(name(repair.kind)) + (repair.guessed ? " (guessed)" : "") +
                             (repair.chosen.empty() ? "" : " (chosen)");
    if (!contains(kinds + ',', kind + ',')) kinds += (kinds.empty() ? "" : ", ") + kind;
    if (record_.text.empty()) continue;
    const LineAndColumn place = locator.place_of(std::max(spans_[i].offset, record_.span.offset));
    repair.line = place.line;
    repair.column = place.column;
  }
  set_tag(record_, "Repaired", kinds);
}

}  // namespace xiangqi
