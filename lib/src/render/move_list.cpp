// Listing a game move by move, as `xiangqi replay` does. The entry points are in
// xiangqi/drawing.hpp.
#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "check/ending.hpp"
#include "game/replay_stamp.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/reports.hpp"
#include "messages/names.hpp"
#include "referee/ruling.hpp"
#include "render/board.hpp"
#include "render/diagnostics.hpp"
#include "render/page/shown_game.hpp"
#include "rules/letters.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// The `ReplayOptions` for one game, with all defaults filled in.
struct MoveListStyle {
  Notation notation = Notation::kChinese;
  std::optional<int> last_ply;
  bool boards = false;
  bool explain = false;
  bool variations = false;
  BoardStyle board;  ///< `board.language` is the language of the whole list.
  RefereeSettings referee;
};

/// How the Chinese (CXA) rules judge a position for which the WXF rules give a different result.
struct CxaRuling {
  std::optional<Ruling> ruling;  ///< Nothing if play continues under the CXA rules.
};

/// What `replay --explain` adds to the ruling at one ply.
struct ExplainedRuling {
  int ply = 0;
  /// For a repetition, what each repeated move does, such as check or chase.
  std::vector<Message> effects;
  std::optional<CxaRuling> cxa_difference;
};

/// Switches the settings to the CXA rules. A move limit other than the default is assumed to be the
/// user's choice, and is kept.
RefereeSettings under_cxa(RefereeSettings settings) {
  if (settings.move_limit == default_move_limit(settings.rules))
    settings.move_limit = default_move_limit(RuleSet::kCxa);
  settings.rules = RuleSet::kCxa;
  return settings;
}

/// Replays the main line, and adds an explanation of the ruling at each of these plies.
void explain_at(std::vector<ExplainedRuling>& explanations, const Game& game,
                const std::vector<int>& plies, const RefereeSettings& settings, Notation notation) {
  Referee referee(start_position(game), settings);
  std::optional<Referee> chinese;
  if (settings.rules == RuleSet::kWxf) chinese.emplace(start_position(game), under_cxa(settings));
  const std::vector<Move> moves = main_line(game);
  int played = 0;
  for (const int ply : plies) {
    for (; played < ply; ++played) {
      static_cast<void>(referee.play(moves[ix(played)]));
      if (chinese) static_cast<void>(chinese->play(moves[ix(played)]));
    }
    ExplainedRuling explanation{played, referee.repetition_messages(notation), {}};
    if (const std::optional<Ruling> ruling = chinese ? referee.ruling() : std::nullopt) {
      std::optional<Ruling> other = chinese->ruling();
      if (!other || other->result != ruling->result)
        explanation.cxa_difference = CxaRuling{std::move(other)};
    }
    if (!explanation.effects.empty() || explanation.cxa_difference)
      explanations.push_back(std::move(explanation));
  }
}

/// Appends a comma to an open JSON array unless the array is empty, and returns the text.
std::string& with_json_comma(std::string& list) {
  return list.append(list.back() == '[' ? "" : ", ");
}

/// Explains the rulings up to the last listed ply. Rulings that need no explanation are left out.
std::vector<ExplainedRuling> explain_rulings(const Game& game, const MoveListStyle& style) {
  const int last = std::min(style.last_ply.value_or(game.plies), game.plies);
  std::vector<int> plies;
  for (const Ruling& ruling : game.rulings) {
    if (ruling.ply <= last) plies.push_back(ruling.ply);
  }
  std::vector<ExplainedRuling> explanations;
  explain_at(explanations, game, plies, style.referee, style.notation);
  // The ruling-mismatch warning is also given for a game that ends on the third occurrence of a
  // position, where the referee makes no ruling yet. Explain that repetition too.
  const auto is_mismatch = [](const Diagnostic& found) {
    return found.code == Code::kRulingMismatch;
  };
  if (last == game.plies && !game.ending &&
      std::any_of(game.diagnostics.begin(), game.diagnostics.end(), is_mismatch)) {
    RefereeSettings early = style.referee;
    early.repetitions = kEngineRepetitions;
    explain_at(explanations, game, {last}, early, style.notation);
  }
  return explanations;
}

/// Words how the CXA rules would judge the position at this ply, where they differ from the WXF
/// rules.
Message describe_difference(int ply, const CxaRuling& other) {
  if (!other.ruling) return msg::kCxaPlaysOn(ply, default_move_limit(RuleSet::kCxa));
  return msg::kCxaDiffers(ply, other.ruling->reason, other.ruling->result,
                          explanation_with_citation(*other.ruling));
}

/// Appends the JSON members "explanations" and "cxa_differences", each after a comma.
void append_repetition_explanations_json(std::string& out,
                                         const std::vector<ExplainedRuling>& explanations,
                                         Language language) {
  out += R"(, "explanations": [)";
  for (const ExplainedRuling& explanation : explanations) {
    if (explanation.effects.empty()) continue;
    fmt::format_to(std::back_inserter(with_json_comma(out)), R"({{"ply": {}, "stretch": [)",
                   explanation.ply);
    for (const Message& effect : explanation.effects)
      append_json(with_json_comma(out), effect.text(language));
    out += R"(], "moves": [)";
    int ply = explanation.ply - static_cast<int>(explanation.effects.size());
    for (const Message& effect : explanation.effects) {
      fmt::format_to(std::back_inserter(with_json_comma(out)), R"({{"ply": {})", ++ply);
      append_message_json(out, effect);
      out += '}';
    }
    out += "]}";
  }
  out += R"(], "cxa_differences": [)";
  for (const auto& [ply, effects, cxa_difference] : explanations) {
    if (!cxa_difference) continue;
    fmt::format_to(std::back_inserter(with_json_comma(out)), R"({{"ply": {}, "ruling": )", ply);
    if (cxa_difference->ruling) {
      append_ruling_json(out, *cxa_difference->ruling, language);
    } else {
      out += "null";
    }
    out += '}';
  }
  out += ']';
}

/// A move with its text and the positions around it.
struct ListedMove {
  NodeId node;
  int ply;
  Position before;
  Position after;
  Played played;
  std::string text;
};

ListedMove make_listed_move(const Game& game, NodeId id, int ply, const Position& before,
                            Notation notation) {
  Position after = before;
  const Played played = after.play(game.nodes[id].move);
  return {id, ply, before, after, played, format_move(before, played.move, notation)};
}

/// Calls `visit` with a `ListedMove` for each legal move of the main line, up to `style.last_ply`.
template <class Visit>
void for_each_listed_move(const Game& game, const MoveListStyle& style, Visit&& visit) {
  int ply = 0;
  for_each_main_move(game, [&](NodeId id, const Position& before) {
    if (++ply > style.last_ply.value_or(game.plies)) return;
    visit(make_listed_move(game, id, ply, before, style.notation));
  });
}

/// Formats a move like " 12. 炮二平五 h2e2". Black's moves have "..." after the number.
std::string move_words(const ListedMove& listed, std::string_view glyphs = "") {
  return fmt::format("{:>4}{} {} {}", listed.before.move_number(),
                     listed.before.side_to_move() == Side::kRed ? ".  " : "...",
                     padded(listed.text + std::string(glyphs), 9), name(listed.played.move));
}

void append_comment(std::string& text, std::string_view comment) {
  comment = trim_ascii(comment);
  for (std::size_t at = 0; at < comment.size(); at = next_line(comment, at)) {
    const std::string_view line = line_at(comment, at);
    text.append(line.empty() ? "" : "        ").append(printable(line)).append("\n");
  }
}

void append_listed_move(std::string& text, const Game& game, const ListedMove& listed,
                        const MoveListStyle& style) {
  const Notes& notes = notes_of(game, listed.node);
  append_comment(text, notes.comment_before);
  List<Message> remarks;
  if (listed.played.captured) remarks.push_back(msg::kTakes(listed.played.captured));
  if (listed.after.in_check()) remarks.push_back(msg::kGivesCheck());
  std::size_t variations = 0;
  for (NodeId id = game.nodes[listed.node].alternative; id != kRoot;
       id = game.nodes[id].alternative)
    ++variations;
  if (variations > 0 && !style.variations) remarks.push_back(msg::kVariationsNotShown(variations));
  // Glyphs are shown only with variations, where they tell which of several lines is better.
  text += move_words(listed, style.variations ? glyphs_of(notes) : "");
  if (!remarks.empty()) text += "  " + msg::kRemarks(remarks).text(style.board.language);
  text += '\n';
  append_comment(text, notes.comment);
}

/// The ruling after a move, if that move is the last of its line. `line` holds all the moves from
/// the start of the game up to and including that move.
std::optional<Ruling> ending_at(const Game& game, const ListedMove& listed,
                                const std::vector<Move>& line, const RefereeSettings& settings) {
  // Finding a repetition means replaying the line, which is too slow for many long lines. A line
  // longer than this is judged by its last position alone.
  constexpr std::size_t kLongestReplayed = 1000;
  if (!ends_line(game, listed.node)) return std::nullopt;
  const bool replayed = line.size() <= kLongestReplayed;
  Referee referee(replayed ? start_position(game) : listed.after, settings);
  if (replayed) {
    for (const Move move : line) static_cast<void>(referee.play(move));
  }
  std::optional<Ruling> ending = referee.ruling();
  if (ending) ending->ply = listed.ply;
  return ending;
}

/// Lists variations in the same order as PGN does, each with a margin that shows its depth.
class VariationLister : public PositionKeeper {
 public:
  VariationLister(std::string& text, const Game& game, const MoveListStyle& style)
      : PositionKeeper(game, start_position(game)), text_(text), style_(style) {}

  /// Lists the alternatives to a move of the main line. Call it for each main move in order.
  void append_alternatives(NodeId main) { walk_tree(game(), main, *this); }

  void move(NodeId id) {
    if (depth() == 0 || !is_shown(id)) return;
    const ListedMove listed = make_listed_move(game(), id, ply(), position(), style_.notation);
    std::string lines;
    append_listed_move(lines, game(), listed, style_);
    note_in_line(id);
    if (const std::optional<Ruling> ending = ending_at(game(), listed, line_, style_.referee)) {
      append_comment(lines, ending_line(*ending).text(style_.board.language));
    }
    if (style_.boards) lines += text_board(listed.after.setup(), style_.board);
    for (std::size_t at = 0; at < lines.size(); at = next_line(lines, at)) {
      append_margin();
      text_.append(line_at(lines, at)) += '\n';
    }
  }
  bool open(NodeId first) {
    begins_ = is_shown(first);
    return begins_ && PositionKeeper::open(first);
  }
  bool advance_past(NodeId id) {
    if (!is_shown(id)) return false;
    note_in_line(id);
    return PositionKeeper::advance_past(id) && depth() > 0;
  }

 private:
  /// Whether the move is legal and not beyond the last ply to be listed.
  [[nodiscard]] bool is_shown(NodeId id) const {
    return game().nodes[id].legal && ply() <= style_.last_ply.value_or(ply());
  }
  /// Makes the node's move the last of `line_`, dropping any later moves.
  void note_in_line(NodeId id) {
    line_.resize(static_cast<std::size_t>(ply()));
    line_.back() = game().nodes[id].move;
  }
  /// Appends a "|" for each level of nesting, with "+" as the last on a variation's first row.
  /// Beyond `kMaxBars` levels, the depth is written as a number.
  void append_margin() {
    constexpr std::size_t kMaxBars = 12;
    text_ += "    ";
    for (std::size_t level = 1; level < std::min(depth(), kMaxBars + 1); ++level) text_ += "| ";
    if (depth() > kMaxBars) text_ += std::to_string(depth());
    text_ += std::exchange(begins_, false) ? '+' : '|';
  }

  std::string& text_;
  const MoveListStyle& style_;
  /// The moves from the start of the game up to the current move.
  std::vector<Move> line_;
  /// True if the next row is the first of a variation, and so gets a "+" in its margin.
  bool begins_ = false;
};

void append_heading(NumberedText& out, const Game& game, const BoardStyle& style) {
  constexpr std::array kLines{std::pair("Title", &msg::kTitleLine),
                              std::pair("Event", &msg::kEventLine),
                              std::pair("Date", &msg::kDateLine), std::pair("Red", &msg::kRedLine),
                              std::pair("Black", &msg::kBlackLine)};
  append_numbered(out, msg::kFileAndGame(game.file, kGameNumber), style.language);
  std::string& text = out.text();
  text += '\n';
  for (const auto& [field, line] : kLines) {
    if (is_unknown(tag(game, field))) continue;
    text += (*line)(style.palette.paint(Palette::Tone::kStrong, printable(tag(game, field))))
                .text(style.language) +
            '\n';
  }
  if (game.start != Setup::opening())
    text += msg::kStartLine(format_fen(game.start)).text(style.language) + '\n';
}

void append_repetition_explanations(std::string& text, const Game& game,
                                    const MoveListStyle& style) {
  std::vector<std::string> moves;
  for_each_listed_move(game, style,
                       [&](const ListedMove& listed) { moves.push_back(move_words(listed)); });
  const Language language = style.board.language;
  bool any = false;
  for (const auto& [ply, effects, cxa_difference] : explain_rulings(game, style)) {
    if (!effects.empty()) {
      any = true;
      text += msg::kStretchHeading(ply).text(language) + '\n';
    }
    const std::size_t first = static_cast<std::size_t>(ply) - effects.size();
    for (std::size_t i = 0; i < effects.size(); ++i)
      fmt::format_to(std::back_inserter(text), "{}  {}\n", moves[first + i],
                     effects[i].text(language));
    if (cxa_difference) text += describe_difference(ply, *cxa_difference).text(language) + '\n';
  }
  if (!any) text += msg::kNoRepetition(style.referee.repetitions).text(language) + '\n';
}

/// Appends a move as the next object of a JSON list. The caller adds the closing brace.
void append_listed_move_json(std::string& out, const Game& game, const ListedMove& listed) {
  const Piece captured = listed.played.captured;
  fmt::format_to(
      std::back_inserter(out),
      R"({}{{"ply": {}, "uci": "{}", "text": "{}", "captured": {}, "check": {}, "fen": "{}")",
      out.back() == '[' ? "" : ", ", listed.ply, name(listed.played.move), listed.text,
      captured ? fmt::format("\"{}\"", fen_letter(captured)) : "null", listed.after.in_check(),
      format_fen(listed.after));
  const Notes& notes = notes_of(game, listed.node);
  append_json_member(out, "comment_before", notes.comment_before);
  append_json_member(out, "comment", notes.comment);
  fmt::format_to(std::back_inserter(out), R"(, "nags": [{}])", fmt::join(notes.nags, ", "));
}

/// Appends the member "tree", a flat list in which each move gives the index of its parent. The
/// moves are not nested, because JSON parsers give up at a few hundred levels.
void append_tree_json(std::string& out, const Game& game, const MoveListStyle& style,
                      Language language) {
  out += R"(, "tree": [)";
  std::vector<Move> line;
  std::vector<std::size_t> indexes;  // The index in the JSON list of each move in `line`.
  std::size_t count = 0;
  for_each_legal_move(game, [&](const LineStep& at) {
    const int ply = static_cast<int>(at.path.size());
    if (ply > style.last_ply.value_or(ply)) return;
    const ListedMove listed =
        make_listed_move(game, at.node, ply, at.position_before(), style.notation);
    indexes.resize(at.path.size() - 1);
    line.resize(indexes.size());
    line.push_back(listed.played.move);
    append_listed_move_json(out, game, listed);
    fmt::format_to(std::back_inserter(out), R"(, "parent": {}, "variation": {}, "ending": )",
                   indexes.empty() ? "null" : std::to_string(indexes.back()), at.variation);
    if (const std::optional<Ruling> ending = at.variation == 0 && ply == game.plies
                                                 ? game.ending
                                                 : ending_at(game, listed, line, style.referee)) {
      append_ruling_json(out, *ending, language);
    } else {
      out += "null";
    }
    out += '}';
    indexes.push_back(count++);
  });
  out += ']';
}

void append_move_list(NumberedText& out, const Game& game, const MoveListStyle& style) {
  append_heading(out, game, style.board);
  const Language language = style.board.language;
  std::string& text = out.text();
  append_comment(text, notes_of(game, kRoot).comment);
  if (style.boards) text += text_board(game.start, style.board);
  auto ruling = game.rulings.begin();
  const int last = std::min(style.last_ply.value_or(game.plies), game.plies);
  const auto append_rulings_up_to = [&](int ply) {
    for (; ruling != game.rulings.end() && ruling->ply <= ply && ruling->ply < last; ++ruling) {
      text += "        " + ruling_line(*ruling).text(language) + '\n';
    }
  };
  append_rulings_up_to(0);
  std::optional<VariationLister> variations;
  if (style.variations) variations.emplace(text, game, style);
  NodeId unplayed = game.nodes[kRoot].next;
  for_each_listed_move(game, style, [&](const ListedMove& listed) {
    append_listed_move(text, game, listed, style);
    append_rulings_up_to(listed.ply);
    if (style.boards) text += text_board(listed.after.setup(), style.board);
    if (variations) variations->append_alternatives(listed.node);
    unplayed = game.nodes[listed.node].next;
  });
  // The first bad move of the main line is not listed, but it may have legal alternatives.
  if (variations && game.final_position) variations->append_alternatives(unplayed);
  if (style.explain) append_repetition_explanations(text, game, style);
  const Scene scene = scene_at(game, style.last_ply, style.referee);
  if (const std::optional<Ruling>& ending = scene.ruling)
    text += ending_line(*ending).text(language) + '\n';
  if (last < game.plies) text += msg::kStoppedEarly(last, game.plies).text(language) + '\n';
  text += msg::kResultLine(game.result).text(language) + "\nFEN: " + format_fen(scene.setup) + '\n';
}

void append_move_list_json(std::string& out, const Game& game, const MoveListStyle& style,
                           Language language) {
  const bool has_start = game.final_position || is_title_card(game);
  append_tags_json(out.append(R"(, "tags": )"), game);
  append_json_member(out, "comment", notes_of(game, kRoot).comment);
  append_json_member(out, "start_fen", has_start ? format_fen(game.start) : "");
  out += R"(, "moves": [)";
  for_each_listed_move(game, style, [&](const ListedMove& listed) {
    append_listed_move_json(out, game, listed);
    out += '}';
  });
  out += ']';
  if (style.variations) append_tree_json(out, game, style, language);
  if (style.explain)
    append_repetition_explanations_json(out, explain_rulings(game, style), language);
}

MoveListStyle style_for_replay(const Game& game, const ReplayOptions& options) {
  check_notation(options.notation);
  if (options.last_ply.value_or(0) < 0) throw std::invalid_argument("the ply is negative");
  BoardStyle board = board_style_for(options.board, PieceStyle::kWestern);
  board.language = options.language;
  return {options.notation.value_or(game.notation.value_or(Notation::kChinese)),
          options.last_ply,
          options.boards,
          options.explain,
          options.variations,
          board,
          options.referee};
}

}  // namespace

void append_replay(NumberedText& out, const Game& game, const ReplayOptions& options) {
  append_move_list(out, *ReplayedGame(game), style_for_replay(game, options));
}

void append_replay_json(NumberedText& out, const Game& game, const ReplayOptions& options) {
  const ReplayedGame replayed(game);
  append_verdict_json(out, *replayed, options.language);
  out.text().pop_back();  // Remove the closing brace, because more members follow.
  append_move_list_json(out.text(), *replayed, style_for_replay(game, options), options.language);
  out.text() += '}';
}

std::string format_replay_json(const Game& game, const ReplayOptions& options) {
  NumberedText text;
  append_replay_json(text, game, options);
  return text.fill(game.number);
}

}  // namespace xiangqi
