#include "problems/annotation.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "game/results.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/problems.hpp"
#include "messages/translations.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// The comment on the first move of a line, indexed by `LinePurpose`.
constexpr std::array<const Sentence<>*, 7> kPurposeComments{nullptr,
                                                            &msg::kSolverShorterMate,
                                                            &msg::kSolverShortestMate,
                                                            &msg::kSolverOtherKey,
                                                            &msg::kSolverLongerDefence,
                                                            &msg::kSolverEscape,
                                                            &msg::kSolverEscapeByCheck};

/// The solver's comments in every language.
struct SolverTexts {
  std::vector<std::string> purposes;
  std::vector<std::string> added_moves;
  /// What comes before and after the moves in `msg::kSolverLineAsText`.
  std::vector<std::pair<std::string, std::string>> around_line;
};

const SolverTexts& solver_texts() {
  static const SolverTexts texts = [] {
    SolverTexts all;
    for (const Language language : kLanguages) {
      for (const Sentence<>* const comment : kPurposeComments) {
        if (comment != nullptr) all.purposes.push_back((*comment)().text(language));
      }
      all.added_moves.push_back(msg::kSolverAddedMoves().text(language));
      const std::string pattern = msg::kSolverLineAsText("@").text(language);
      const std::size_t moves = pattern.find('@');
      all.around_line.emplace_back(trim_ascii(std::string_view(pattern).substr(0, moves)),
                                   pattern.substr(moves + 1));
    }
    return all;
  }();
  return texts;
}

/// Erases a part of a comment, together with the line break that joined it to the rest.
void erase_comment_part(std::string& comment, std::size_t begin, std::size_t end) {
  if (begin > 0 && is_space(comment[begin - 1])) {
    --begin;
  } else if (end < comment.size() && is_space(comment[end])) {
    ++end;
  }
  comment.erase(begin, end - begin);
}

/// The comment without what the solver said about a line. The mark on added moves stays.
std::string without_solver_remarks(std::string comment) {
  for (const std::string& text : solver_texts().purposes) {
    if (const std::size_t at = comment.find(text); at != kNotFound)
      erase_comment_part(comment, at, at + text.size());
  }
  for (const auto& [before, after] : solver_texts().around_line) {
    const std::size_t at = comment.find(before);
    if (const std::size_t end = comment.find(after, at); at != kNotFound && end != kNotFound)
      erase_comment_part(comment, at, end + after.size());
  }
  return comment;
}

/// Whether the line from this node on is exactly as the solver added it.
bool is_added_line(const Game& game, NodeId first) {
  const std::vector<std::string>& marks = solver_texts().added_moves;
  if (std::count(marks.begin(), marks.end(), notes_of(game, first).comment) == 0) return false;
  for (NodeId id = first; id != kRoot; id = game.nodes[id].next) {
    const Notes& notes = notes_of(game, id);
    if (!game.nodes[id].legal || !notes.nags.empty() || !notes.comment_before.empty()) return false;
    if (id != first && (!notes.comment.empty() || game.nodes[id].alternative != kRoot))
      return false;
  }
  return true;
}

void append_comment(GameEditor& editor, NodeId node, const std::string& text) {
  Notes notes = notes_of(editor.draft(), node);
  notes.comment.append(notes.comment.empty() ? "" : "\n").append(text);
  editor.set_notes(node, notes);
}

void add_solver_line(GameEditor& editor, const SolverLine& line, Language language) {
  const Sentence<>* purpose = kPurposeComments.at(static_cast<std::size_t>(line.purpose));
  const std::size_t first_new_node = editor.draft().nodes.size();
  NodeId node = line.parent;
  for (const Move move : line.moves) {
    node = editor.add_move(node, move);
    if (purpose != nullptr) append_comment(editor, node, (*purpose)().text(language));
    if (node == first_new_node)
      append_comment(editor, node, msg::kSolverAddedMoves().text(language));
    purpose = nullptr;
  }
}

/// Continues the main line to mate. If the record gives another result, the moves would make it a
/// broken game, so they go into a comment.
void complete_main_line(GameEditor& editor, const SolverLine& line, Language language) {
  const Game& game = editor.draft();
  const Result win = win_for(game.start.side_to_move);
  if (game.result == Result::kUnknown && !game.second_result) editor.set_result(win);
  if (game.result == win) return add_solver_line(editor, line, language);
  const Notation notation = notation_for_comments(game, language);
  std::string text;
  Position position = editor.position_at(line.parent);
  for (const Move move : line.moves) {
    text.append(text.empty() ? "" : " ").append(format_move(position, move, notation));
    position.play(move);
  }
  append_comment(editor, line.parent, msg::kSolverLineAsText(text).text(language));
}

bool is_verdict_name(std::string_view text) {
  for (int i = 0; i <= static_cast<int>(ProblemVerdict::kUnknown); ++i) {
    if (text == name(static_cast<ProblemVerdict>(i))) return true;
  }
  return false;
}

}  // namespace

Notation notation_for_comments(const Game& game, Language language) {
  // Indexed by `Language`.
  constexpr std::array kUsualNotations{Notation::kWxf, Notation::kChinese,
                                       Notation::kChineseTraditional, Notation::kVietnamese};
  return game.notation.value_or(kUsualNotations.at(static_cast<std::size_t>(language)));
}

void remove_solver_lines(GameEditor& editor) {
  const Game& game = editor.draft();
  std::vector<NodeId> commented;
  for_each_in_preorder(game, [&](NodeId id) {
    if (!notes_of(game, id).comment.empty()) commented.push_back(id);
  });
  // In reverse order a line's later variations go first, so that it is the last reply by its turn.
  for (auto id = commented.rbegin(); id != commented.rend(); ++id) {
    Notes notes = notes_of(game, *id);
    notes.comment = without_solver_remarks(notes.comment);
    if (notes.comment != notes_of(game, *id).comment) editor.set_notes(*id, notes);
    if (*id == kRoot || !is_added_line(game, *id)) continue;
    // Removing a first reply would make a person's variation the main line.
    const bool is_first_reply = game.nodes[editor.parent(*id)].next == *id;
    if (!is_first_reply || game.nodes[*id].alternative == kRoot) editor.remove(*id);
  }
}

void add_solver_lines(GameEditor& editor, const std::vector<SolverLine>& lines, Language language) {
  for (const SolverLine& line : lines) {
    if (line.purpose == LinePurpose::kCompletion) {
      complete_main_line(editor, line, language);
    } else if (editor.draft().nodes[line.parent].next != kRoot) {
      add_solver_line(editor, line, language);
    }
  }
}

void set_solver_tags(GameEditor& editor, const Solution& solution) {
  const bool was_solved = is_verdict_name(tag(editor.draft(), "Verdict"));
  const auto replace = [&](const std::string& tag_name, std::string_view value) {
    const std::string old(tag(editor.draft(), tag_name));
    const std::string kept_name = "Recorded" + tag_name;
    // An earlier length that this search did not reach may have been the author's, so it is kept
    // too.
    const bool is_kept = !was_solved || (value.empty() && tag(editor.draft(), kept_name).empty());
    if (is_kept && !old.empty() && old != value) editor.set_tag(kept_name, old);
    value.empty() ? editor.remove_tag(tag_name) : editor.set_tag(tag_name, value);
  };
  replace("MateIn", solution.mate_in ? std::to_string(*solution.mate_in) : "");
  replace("Verdict", name(solution.verdict));
  if (solution.mate_in && tag(editor.draft(), "RecordedMateIn") == tag(editor.draft(), "MateIn"))
    editor.remove_tag("RecordedMateIn");
}

}  // namespace xiangqi
