#include "render/page/own_notes.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "game/tree.hpp"
#include "messages/catalogue/engines.hpp"
#include "messages/catalogue/problems.hpp"
#include "messages/catalogue/repairs.hpp"
#include "messages/translations.hpp"
#include "render/page/shown_game.hpp"
#include "text/strings.hpp"
#include "xiangqi/editor.hpp"

namespace xiangqi {
namespace {

/// Recognises a line of text as one of some messages, in any language and with any arguments.
class MessageMatcher {
 public:
  template <class... Sentences>
  explicit MessageMatcher(const Sentences&... sentences) {
    for (const detail::Wording* const wording : {&sentences.wording()...}) {
      for (const Language language : kLanguages) {
        const std::string_view text = translation_of(wording->id, wording->english, language);
        patterns_.push_back(fixed_parts(text.empty() ? wording->english : text));
      }
    }
  }

  [[nodiscard]] bool matches(std::string_view line) const {
    return std::any_of(patterns_.begin(), patterns_.end(),
                       [&](const Parts& parts) { return has_parts(line, parts); });
  }

 private:
  /// The texts before, between and after a message's placeholders.
  using Parts = std::vector<std::string_view>;

  static Parts fixed_parts(std::string_view text) {
    Parts parts;
    for (std::size_t open = text.find('{'); open != kNotFound; open = text.find('{')) {
      parts.push_back(text.substr(0, open));
      text.remove_prefix(text.find('}', open) + 1);
    }
    parts.push_back(text);
    return parts;
  }

  static bool has_parts(std::string_view line, const Parts& parts) {
    if (parts.size() == 1) return line == parts.front();
    if (!line.starts_with(parts.front()) || !line.ends_with(parts.back())) return false;
    std::size_t at = 0;
    for (const std::string_view part : parts) {
      at = line.find(part, at);
      if (at == kNotFound) return false;
      at += part.size();
    }
    return true;
  }

  std::vector<Parts> patterns_;
};

bool is_own_note(std::string_view line) {
  static const MessageMatcher notes(
      msg::kSolverAddedMoves, msg::kSolverShorterMate, msg::kSolverShortestMate,
      msg::kSolverOtherKey, msg::kSolverLongerDefence, msg::kSolverEscape,
      msg::kSolverEscapeByCheck, msg::kSolverLineAsText, msg::kMateWasPlayed, msg::kMateWasMissed,
      msg::kMateAtGamesEnd, msg::kCommentRepaired, msg::kCommentGuessed, msg::kCommentChosen,
      msg::kCommentRecordedResult, msg::kEngineLine);
  return notes.matches(trim(line));
}

/// Whether the line is what `analyse` writes after an evaluation, such as "?? Blunder: C2=5 was
/// best."
bool is_engine_judgement(std::string_view line) {
  static const MessageMatcher judgements(msg::kInaccuracy, msg::kMistake, msg::kBlunder);
  line.remove_prefix(std::min(line.find_first_not_of("?! "), line.size()));
  for (const Language language : kLanguages) {
    const std::string why = ' ' + msg::kLosesByRepetition().text(language);
    if (line.ends_with(why)) line.remove_suffix(why.size());
  }
  return judgements.matches(line);
}

std::string persons_comment(std::string_view comment) {
  const ShownComment shown = shown_comment(comment);
  const std::string_view words = shown.words;
  std::string kept;
  for (std::size_t at = 0; at < words.size(); at = next_line(words, at)) {
    const std::string_view line = line_at(words, at);
    if (is_own_note(line) || (!shown.evaluation.empty() && is_engine_judgement(line))) continue;
    kept.append(kept.empty() ? "" : "\n").append(line);
  }
  return kept;
}

bool begins_shortest_mate(std::string_view comment) {
  static const MessageMatcher marks(msg::kSolverShorterMate, msg::kSolverShortestMate);
  for (std::size_t at = 0; at < comment.size(); at = next_line(comment, at)) {
    if (marks.matches(trim(line_at(comment, at)))) return true;
  }
  return false;
}

}  // namespace

Game without_own_notes(Game game) {
  for (Notes& notes : game.notes) {
    notes.comment = persons_comment(notes.comment);
    notes.comment_before = persons_comment(notes.comment_before);
  }
  return game;
}

Game with_shortest_mate_first(const Game& game) {
  std::vector<NodeId> marked;
  for_each_in_preorder(game, [&](NodeId id) {
    if (game.nodes[id].legal && begins_shortest_mate(notes_of(game, id).comment))
      marked.push_back(id);
  });
  if (marked.empty()) return game;
  GameEditor editor(game);
  for (const NodeId id : path_to(game, marked.front())) editor.promote(id);
  // The recorded result belongs to the recorded line.
  editor.set_result(Result::kUnknown);
  return editor.finish();
}

}  // namespace xiangqi
