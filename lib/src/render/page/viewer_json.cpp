#include "render/page/viewer_json.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>
#include <map>
#include <vector>

#include "game/edit.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/names.hpp"
#include "notation/style.hpp"
#include "render/board.hpp"
#include "render/diagnostics.hpp"
#include "render/page/printed_comment.hpp"
#include "render/page/shown_game.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

// The steps that are not legal moves, as they appear in the JSON.
constexpr std::string_view kOpenVariation = "-1";
constexpr std::string_view kCloseVariation = "-2";
constexpr std::string_view kBadMove = "-3";

/// Appends a comma, unless an object or an array has just been opened.
void append_comma_if_needed(std::string& json) {
  if (json.back() != '{' && json.back() != '[') json += ',';
}

/// Appends `"key":`, after a comma if one is needed, and returns `json`.
std::string& append_key(std::string& json, std::string_view key) {
  append_comma_if_needed(json);
  append_json(json, key);
  return json += ':';
}

/// Appends a member unless its value is empty, which saves space on a page with thousands of games.
void append_if_any(std::string& json, std::string_view key, std::string_view value) {
  if (!value.empty()) append_json(append_key(json, key), value);
}

template <class Items, class TextOf = std::identity>
void append_list(std::string& json, std::string_view key, const Items& items, TextOf text_of = {}) {
  append_key(json, key) += '[';
  for (const auto& item : items) {
    append_comma_if_needed(json);
    append_json(json, text_of(item));
  }
  json += ']';
}

/// Appends a single JSON string if `text_in(notation)` is the same in every notation, and otherwise
/// a list with the text for each notation.
template <class TextIn>
void append_by_notation(std::string& json, const TextIn& text_in) {
  std::array<std::string, kNotations.size()> texts;
  std::transform(kNotations.begin(), kNotations.end(), texts.begin(), text_in);
  if (std::adjacent_find(texts.begin(), texts.end(), std::not_equal_to()) == texts.end())
    return append_json(json, texts.front());
  json += '[';
  for (const std::string& text : texts) {
    append_comma_if_needed(json);
    append_json(json, text);
  }
  json += ']';
}

/// Appends the message's text as JSON: one string, or a list with a string for each notation if
/// they differ.
void append_words(std::string& json, const Message& said, Language language) {
  append_by_notation(json, [&](Notation notation) { return page_text(said, notation, language); });
}

/// Appends how a book sets a comment, unless that is simply a paragraph for each line.
void append_for_print(std::string& json, std::string_view key, std::string_view comment) {
  if (comment.empty()) return;
  const PrintedComment printed = printed_comment(comment);
  if (!printed.asks_for_diagram && !printed.joins_lines) return;
  append_key(json, key) += '{';
  if (printed.asks_for_diagram) append_key(json, "diagram") += "true";
  append_if_any(json, "diagramName", printed.diagram_name);
  if (printed.joins_lines) append_list(json, "paragraphs", printed.paragraphs);
  json += '}';
}

/// Finds the step of the tree that each diagnostic is about. A diagnostic gives only a ply and a
/// position, and those are the same for a move and its alternatives.
class FaultPlaces {
 public:
  explicit FaultPlaces(const Game& game) : game_(game), steps_(game.diagnostics.size()) {
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      const Diagnostic& fault = game.diagnostics[i];
      if (fault.ply != 0 && fault.position) waiting_.emplace(fault.ply, i);
    }
  }

  /// Assigns a move to the diagnostics that are about it. Call it for each move in the record's
  /// order, which is also the order of the diagnostics.
  void match_move(std::size_t step, bool legal, int ply, bool variation, const Position& before) {
    if (!variation) main_steps_.push_back(step);
    for (auto [at, end] = waiting_.equal_range(ply); at != end; ++at) {
      const Diagnostic& fault = game_.diagnostics[at->second];
      if (fault.variation != variation || fault.position != before.setup()) continue;
      // An error usually belongs to an illegal move. But a warning that the user denied is an error
      // on a legal move, so the first legal move is kept as a fallback.
      if (legal && steps_[at->second] == 0) steps_[at->second] = step;
      if (legal || fault.severity != Severity::kError) continue;
      steps_[at->second] = step;
      waiting_.erase(at);
      return;
    }
  }

  /// The step that the diagnostic at this index is about, or 0 if it is not about a move.
  [[nodiscard]] std::size_t step_of(std::size_t diagnostic) const { return steps_[diagnostic]; }
  [[nodiscard]] std::size_t step_of(const AppliedRepair& repair) const {
    const auto ply = static_cast<std::size_t>(repair.ply);
    return repair.variation ? 0 : main_steps_[std::min(ply, main_steps_.size() - 1)];
  }

 private:
  const Game& game_;
  std::vector<std::size_t> main_steps_{0};  // The step of each ply of the main line.
  std::vector<std::size_t> steps_;
  // From a ply to its diagnostics that no illegal move has claimed.
  std::multimap<int, std::size_t> waiting_;
};

/// A visitor for `walk_tree` that writes `ViewerGame::steps`, and each move's notes under the
/// move's number in that walk.
class StepLister : public PositionKeeper {
 public:
  StepLister(const Game& game, Language language, FaultPlaces& faults, ViewerGame& out)
      : PositionKeeper(game, start_position(game)),
        language_(language),
        faults_(faults),
        out_(out) {
    for (const Ruling& ruling : game.rulings) {
      rulings_[ruling.ply] = ruling_line(ruling);
    }
    if (const std::optional<Ruling>& ending = game.ending)
      rulings_[ending->ply] = ending_line(*ending);
    append_notes(kRoot, 0, true);
  }

  void move(NodeId id) {
    const bool legal = is_played(id);
    faults_.match_move(++step_, legal, ply(), depth() > 0, position());
    append_notes(id, ply(), legal);
    if (!legal) return mark(kBadMove);
    const Move played = game().nodes[id].move;
    for (const Notation notation : kNotations) {
      append_move(out_.steps, position(), played, {notation});
      out_.steps += ' ';
    }
    Position after = position();
    after.play(played);
    out_.steps += after.in_check() ? "+\n" : "\n";
  }
  bool open(NodeId first) {
    mark(kOpenVariation);
    return PositionKeeper::open(first);
  }
  void close() {
    mark(kCloseVariation);
    PositionKeeper::close();
  }
  bool advance_past(NodeId id) { return is_played(id) && PositionKeeper::advance_past(id); }

 private:
  /// Whether the game has a valid start position and the move is legal.
  [[nodiscard]] bool is_played(NodeId id) const {
    return game().final_position && game().nodes[id].legal;
  }
  /// Appends a step that is no legal move, such as the start of a variation.
  void mark(std::string_view step) { out_.steps.append(step) += '\n'; }

  /// Appends the current step's comments, glyphs, ruling and bad moves as a member of "notes", if
  /// it has any.
  void append_notes(NodeId id, int at_ply, bool legal) {
    const Notes& notes = notes_of(game(), id);
    std::string object = "{";
    append_if_any(object, "before", trim(notes.comment_before));
    const ShownComment comment = shown_comment(notes.comment);
    append_if_any(object, "comment", comment.words);
    append_if_any(object, "eval", comment.evaluation);
    if (contains(notes.comment, kMatchMark)) append_key(object, "match") += "true";
    append_for_print(object, "printBefore", trim(notes.comment_before));
    append_for_print(object, "print", comment.words);
    append_if_any(object, "glyphs", glyphs_of(notes));
    if (const auto ruling = rulings_.find(at_ply);
        legal && depth() == 0 && ruling != rulings_.end())
      append_words(append_key(object, "ruling"), ruling->second, language_);
    if (!legal) {
      const auto moves_in = [&](Notation in) { return unplayed_moves(game(), id, position(), in); };
      append_by_notation(append_key(object, "written"),
                         [&](Notation in) { return moves_in(in).bad; });
      if (game().nodes[id].next != kRoot) {
        append_by_notation(append_key(object, "unplayed"),
                           [&](Notation in) { return moves_in(in).later; });
      }
    }
    if (object.size() > 1) append_key(out_.members, std::to_string(step_)).append(object) += '}';
  }

  Language language_;
  FaultPlaces& faults_;
  ViewerGame& out_;
  std::map<int, Message> rulings_;  // The line to show for the ruling at each ply.
  /// The number of the current move in the walk, counted from 1. The root is 0.
  std::size_t step_ = 0;
};

void append_candidates(std::string& json, const std::vector<Candidate>& candidates,
                       Language language) {
  if (candidates.empty()) return;
  append_key(json, "candidates") += '[';
  for (const Candidate& candidate : candidates) {
    append_comma_if_needed(json);
    append_if_any(json += '{', "id", candidate.id);
    append_words(append_key(json, "words"), candidate.data, language);
    json += '}';
  }
  json += ']';
}

void append_fault(std::string& json, const Diagnostic& fault, std::size_t step, Language language) {
  append_comma_if_needed(json);
  json += '{';
  append_if_any(json, "severity", name(fault.severity));
  append_if_any(json, "code", name(fault.code));
  append_words(append_key(json, "message"), fault.data, language);
  if (step != 0) append_key(json, "step") += std::to_string(step);
  if (fault.line != 0) append_key(json, "line") += std::to_string(fault.line);
  if (const Excerpt& excerpt = fault.excerpt; !excerpt.fault.empty())
    append_list(json, "excerpt", std::array{excerpt.before, excerpt.fault, excerpt.after},
                printable);
  append_list(json, "points", fault.data.points(), [](Point point) { return name(point); });
  append_key(json, "advice") += '[';
  for (const Message& advice : advice_for(fault)) {
    append_comma_if_needed(json);
    append_words(json, advice, language);
  }
  json += ']';
  append_candidates(json, fault.candidates, language);
  json += '}';
}

void append_repair(std::string& json, const AppliedRepair& repair, std::size_t step,
                   Language language) {
  append_comma_if_needed(json);
  json += R"({"points":[],"advice":[])";
  append_if_any(json, "severity", repair.guessed ? "guess" : "repair");
  append_if_any(json, "code", name(repair.kind));
  append_words(append_key(json, "message"), repair.data, language);
  append_if_any(json, "chosen", repair.chosen);
  append_candidates(json, repair.rivals, language);
  if (step != 0) append_key(json, "step") += std::to_string(step);
  if (repair.line != 0) append_key(json, "line") += std::to_string(repair.line);
  json += '}';
}

}  // namespace

std::string viewer_opening(const Game& game, Language language) {
  const AddedOpening added = added_opening(game, language);
  std::string json = "{";
  append_if_any(json, "ECCO", added.code);
  append_if_any(json, "Opening", added.name);
  append_if_any(json, "Variation", added.variation);
  append_if_any(json, "OpeningInChinese", added.chinese_name);
  return json.size() > 1 ? json + '}' : "";
}

ViewerGame viewer_game(const Game& game, Language language) {
  ViewerGame out{"{", "", viewer_opening(game, language)};
  std::string& json = out.members;
  append_if_any(json, "file", shown_file_name(game.file));
  append_key(json, "tags") += '{';
  for (const Tag& entry : game.tags) {
    if (!describes_file(entry) && !is_unknown(entry.value) && entry.name != "Result")
      append_if_any(json, entry.name, entry.value);
  }
  json += '}';
  append_if_any(json, "result", name(game.result));
  append_if_any(json, "notation", name(shown_notation(game, language)));
  if (!has_start_to_show(game)) {
    append_key(json, "start") += "null";
  } else if (game.start != Setup::opening()) {
    append_if_any(json, "start", format_fen(game.start));
  }
  if (!tag(game, "MateIn").empty()) append_if_any(json, "task", problem_task(game).text(language));

  FaultPlaces places(game);
  append_key(json, "notes") += '{';
  StepLister lister(game, language, places, out);
  walk_tree(game, game.nodes[kRoot].next, lister);
  json += '}';
  append_key(json, "faults") += '[';
  for (std::size_t i = 0; i < game.diagnostics.size(); ++i)
    append_fault(json, game.diagnostics[i], places.step_of(i), language);
  for (const AppliedRepair& repair : game.repairs)
    append_repair(json, repair, places.step_of(repair), language);
  json += ']';
  return out;
}

void SpellingTable::append_game(std::string& json, const ViewerGame& game) {
  append_key(json.append(game.members), "steps") += '[';
  for (std::size_t at = 0; at < game.steps.size(); at = next_line(game.steps, at)) {
    const std::string_view step = line_at(game.steps, at);
    append_comma_if_needed(json);
    const bool is_mark = step == kOpenVariation || step == kCloseVariation || step == kBadMove;
    json += is_mark ? std::string(step) : std::to_string(spellings_.number_of(trim_ascii(step)));
  }
  json += ']';
}

void SpellingTable::append_spellings(std::string& json) const {
  append_list(json, "spellings", spellings_.texts());
}

void SpellingTable::append_packed_spellings(std::string& json) const {
  // Notations that carry the same information about a move share a fragment: the Chinese notations
  // with WXF, and the coordinate notations together. These are the numbers of words in each
  // fragment.
  constexpr std::array kWordsInPiece{3, 3, 1, 2};
  TextNumbering pieces;
  append_key(json, "spellings") += '[';
  for (std::string_view rest : spellings_.texts()) {
    append_comma_if_needed(json);
    json += '[';
    for (const int words : kWordsInPiece) {
      const std::string_view start = rest;
      for (int i = 0; i < words; ++i) take_word(rest);
      append_comma_if_needed(json);
      json +=
          std::to_string(pieces.number_of(trim_ascii(start.substr(0, start.size() - rest.size()))));
    }
    assert(rest.empty());
    json += ']';
  }
  json += ']';
  append_list(json, "pieces", pieces.texts());
}

std::size_t TextNumbering::number_of(std::string_view text) {
  const auto [entry, is_new] = numbers_.try_emplace(std::string(text), texts_.size());
  if (is_new) texts_.emplace_back(text);
  return entry->second;
}

}  // namespace xiangqi
