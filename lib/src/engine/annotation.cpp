#include "engine/annotation.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include <fmt/format.h>

#include "game/edit.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/engines.hpp"
#include "messages/translations.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// One grade of error: the least loss of winning chances that earns it, and the glyph and comment
/// that mark it.
struct ErrorGrade {
  Judgement judgement;
  double least_loss;
  int nag;
  std::string_view glyph;
  const Sentence<Text>* comment;
};
// The thresholds are those that lichess publishes for Western chess.
constexpr std::array kGrades{ErrorGrade{Judgement::kBlunder, 15, 4, "??", &msg::kBlunder},
                             ErrorGrade{Judgement::kMistake, 10, 2, "?", &msg::kMistake},
                             ErrorGrade{Judgement::kInaccuracy, 5, 6, "?!", &msg::kInaccuracy}};
constexpr std::string_view kEvalCommand = "[%eval ";

const ErrorGrade& grade_of(Judgement judgement) {
  assert(judgement != Judgement::kNone);
  return *std::find_if(kGrades.begin(), kGrades.end(),
                       [&](const ErrorGrade& grade) { return grade.judgement == judgement; });
}

/// If the text begins with the grade's comment in any language, returns that comment's length.
/// Otherwise returns 0.
std::size_t length_of_comment(std::string_view text, const ErrorGrade& grade) {
  constexpr std::size_t kLongestMoveText = 24;
  for (const Language language : kLanguages) {
    const std::string pattern = (*grade.comment)("@").text(language);
    const std::size_t move = pattern.find('@');
    // Trim the space before the move, which Chinese has only if the move is in Latin letters.
    const std::string_view opening = trim_ascii(std::string_view(pattern).substr(0, move));
    const std::string ending = pattern.substr(move + 1);
    if (!text.starts_with(opening)) continue;
    const std::size_t end = text.find(ending, opening.size());
    if (end != kNotFound && end - opening.size() <= kLongestMoveText) return end + ending.size();
  }
  return 0;
}

/// Undoes the judgement of an earlier analysis. `text` is what follows an evaluation, and the
/// result is the length of the judgement's words there, or 0. Those words begin with the glyph only
/// if the analysis added the glyph, and only then is the glyph removed from `nags`.
std::size_t remove_judgement(std::string_view text, std::vector<int>& nags) {
  for (const ErrorGrade& grade : kGrades) {
    const std::string with_glyph = fmt::format(" {} ", grade.glyph);
    const bool added = text.starts_with(with_glyph);
    const std::size_t lead = added ? with_glyph.size() : skip_white(text, 0);
    const std::size_t length = length_of_comment(text.substr(lead), grade);
    if (length == 0) continue;
    if (added) std::erase(nags, grade.nag);
    for (const Language language : kLanguages) {
      const std::string why = ' ' + msg::kLosesByRepetition().text(language);
      if (text.substr(lead + length).starts_with(why)) return lead + length + why.size();
    }
    return lead + length;
  }
  return 0;
}

/// Removes each "[%eval ...]" from the comment, with any judgement that an earlier analysis wrote
/// after it.
void remove_evaluations(Notes& notes) {
  std::string& comment = notes.comment;
  for (std::size_t at = 0; (at = comment.find(kEvalCommand, at)) != kNotFound;) {
    std::size_t end = comment.find_first_not_of(" #+-.,0123456789", at + kEvalCommand.size());
    if (end == kNotFound || comment[end] != ']') {
      ++at;
      continue;
    }
    ++end;
    end += remove_judgement(std::string_view(comment).substr(end), notes.nags);
    if (end < comment.size() && is_space(comment[end])) ++end;
    comment.erase(at, end - at);
    if (at == comment.size()) comment.erase(comment.find_last_not_of(" \n") + 1);
  }
}

/// Whether a variation is exactly as an earlier analysis wrote it. A variation that a person has
/// since extended or annotated counts as that person's, and is kept.
bool is_engine_line(const Game& game, NodeId first) {
  std::size_t plies = 0;
  for (NodeId id = first;; id = game.nodes[id].next) {
    if (++plies > kLongestBetterLine) return false;
    const Notes& notes = notes_of(game, id);
    const bool branches = id != first && game.nodes[id].alternative != kRoot;
    if (branches || !notes.nags.empty() || !notes.comment_before.empty()) return false;
    if (game.nodes[id].next == kRoot) {
      return std::any_of(kLanguages.begin(), kLanguages.end(), [&](Language language) {
        return notes.comment == msg::kEngineLine().text(language);
      });
    }
    if (!notes.comment.empty()) return false;
  }
}

/// Unlinks the alternatives to `played` for which `is_engine_line` is true.
void remove_engine_lines(Game& game, NodeId played) {
  for (NodeId id = played; game.nodes[id].alternative != kRoot;) {
    const NodeId next = game.nodes[id].alternative;
    if (is_engine_line(game, next)) {
      game.nodes[id].alternative = game.nodes[next].alternative;
    } else {
      id = next;
    }
  }
}

/// Adds the engine's line as the last alternative to `played`, unless a variation already begins
/// with the same move.
void add_engine_line(Game& game, NodeId played, std::span<const Move> line, Language language) {
  NodeId last = played;
  while (game.nodes[last].alternative != kRoot) {
    last = game.nodes[last].alternative;
    if (game.nodes[last].move == line.front()) return;
  }
  for (std::size_t i = 0; i < std::min(line.size(), kLongestBetterLine); ++i) {
    const auto added = static_cast<NodeId>(game.nodes.size());
    game.nodes.push_back({line[i], true});
    (i == 0 ? game.nodes[last].alternative : game.nodes[last].next) = added;
    last = added;
  }
  add_comment(game, last, msg::kEngineLine().text(language));
}

/// Gives a node its own copy of its notes. In a game that a caller built, several nodes may share
/// notes, but each node needs its own evaluation.
Notes& unshared_notes(Game& game, NodeId node) {
  Notes notes = notes_of(game, node);
  game.nodes[node].notes = static_cast<std::uint32_t>(game.notes.size());
  return game.notes.emplace_back(std::move(notes));
}

/// Replaces a move's earlier analysis with its new evaluation and, for an error, a glyph, a comment
/// and the better line.
void annotate_move(Game& game, const Position& position, const JudgedMove& judged,
                   Notation notation, Language language) {
  remove_engine_lines(game, judged.node);
  Notes& notes = unshared_notes(game, judged.node);
  remove_evaluations(notes);

  const std::vector<Move>& best = judged.before.line;
  const bool faulty = judged.judgement != Judgement::kNone;
  std::string words = evaluation_comment(judged.after);
  if (faulty) {
    const ErrorGrade& grade = grade_of(judged.judgement);
    if (std::count(notes.nags.begin(), notes.nags.end(), grade.nag) == 0) {
      notes.nags.push_back(grade.nag);
      words.append(" ").append(grade.glyph);
    }
    const std::string better = format_move(position, best.front(), notation);
    words.append(" ").append((*grade.comment)(better).text(language));
    if (judged.loses_by_repetition)
      words.append(" ").append(msg::kLosesByRepetition().text(language));
  }
  if (!notes.comment.empty()) words += faulty ? '\n' : ' ';
  notes.comment.insert(0, words);
  if (faulty) add_engine_line(game, judged.node, best, language);
}

}  // namespace

std::string format_evaluation(const Evaluation& evaluation) {
  return evaluation.mate ? fmt::format("#{}", *evaluation.mate)
                         : fmt::format("{:.2f}", evaluation.centipawns / 100.0);
}

std::string evaluation_comment(const Evaluation& evaluation) {
  return fmt::format("{}{}]", kEvalCommand, format_evaluation(evaluation));
}

std::string_view glyph_of(Judgement judgement) { return grade_of(judgement).glyph; }
int nag_of(Judgement judgement) { return grade_of(judgement).nag; }

Judgement judgement_for(double loss) {
  const auto* const grade =
      std::find_if(kGrades.begin(), kGrades.end(),
                   [&](const ErrorGrade& each) { return loss >= each.least_loss; });
  return grade == kGrades.end() ? Judgement::kNone : grade->judgement;
}

void annotate(Game& game, std::span<JudgedMove> moves, Notation notation, Language language) {
  std::size_t ply = 0;
  for_each_main_move(game, [&](NodeId id, const Position& position) {
    assert(ply < moves.size());
    moves[ply].node = id;
    annotate_move(game, position, moves[ply++], notation, language);
  });
}

}  // namespace xiangqi
