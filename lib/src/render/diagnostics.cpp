#include "render/diagnostics.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include <fmt/format.h>

#include "game/record.hpp"
#include "game/replay_stamp.hpp"
#include "messages/catalogue/moves.hpp"
#include "messages/catalogue/reports.hpp"
#include "messages/names.hpp"
#include "render/board.hpp"
#include "rules/setup.hpp"
#include "text/display.hpp"
#include "text/json_line.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

using Tone = Palette::Tone;

/// Names the turn at `ply`, such as "move 10 (Red)". The ply must be in the same line of play as
/// the diagnostic, whose position is `position`.
Message turn_of(int ply, const Diagnostic& diagnostic, const Setup& position) {
  const int half_moves = 2 * (position.move_number - 1) + static_cast<int>(position.side_to_move) +
                         ply - diagnostic.ply;
  return msg::kTurn(half_moves / 2 + 1, half_moves % 2 == 0 ? Side::kRed : Side::kBlack);
}

/// Appends the source line of a fault, and under it a line that marks the fault with ^~~~.
void append_excerpt(std::string& text, const Diagnostic& diagnostic, const Palette& palette) {
  const auto shown = [](const std::string& part) { return printable(replaced(part, "\t", " ")); };
  const std::string before = shown(diagnostic.excerpt.before);
  const std::string fault = shown(diagnostic.excerpt.fault);
  const std::string number = fmt::format("{:>5}", diagnostic.line);
  const std::string caret =
      "^" + std::string(std::max<std::size_t>(display_width(fault), 1) - 1, '~');
  fmt::format_to(std::back_inserter(text), "{} | {}{}{}\n{:{}} | {}{}\n", number, before, fault,
                 shown(diagnostic.excerpt.after), "", number.size(),
                 std::string(display_width(before), ' '), palette.paint(Tone::kGood, caret));
}

/// Describes where a fault is: the given `parts`, followed by the fault's turn and move.
Message place_of(const Diagnostic& diagnostic, List<Message> parts) {
  if (diagnostic.ply != 0 && diagnostic.position)
    parts.push_back(turn_of(diagnostic.ply, diagnostic, *diagnostic.position));
  if (!diagnostic.move.empty()) parts.push_back(msg::kQuotedMove(diagnostic.move));
  return msg::kPlaceOfFault(parts);
}

/// Names a game by its number, with `kGameNumber` in the number's place. On a pipe, a line and a
/// number lead to no file that the user could open, so the game's source or title is added.
Message which_game(const Game& game) {
  constexpr std::size_t kLongestName = 200;
  if (game.file != "-") return msg::kGameNumber(kGameNumber);
  const std::string_view source = tag(game, "Source");
  const std::string label = source.empty() ? title_of(game) : std::string(source);
  return label.empty() ? msg::kGameNumber(kGameNumber)
                       : msg::kGameNumberAndName(kGameNumber, shortened(label, kLongestName));
}

/// Appends a JSON member for a number that counts from 1, with null in place of 0.
void append_number_member(std::string& text, std::string_view key, std::uint64_t value) {
  text.append(", \"").append(key).append("\": ").append(value == 0 ? "null"
                                                                   : std::to_string(value));
}

/// Appends a JSON member whose value is an array, after a comma.
template <class Item, class Append>
void append_json_array(std::string& text, std::string_view key, const std::vector<Item>& items,
                       Append append) {
  text.append(", \"").append(key).append("\": [");
  for (const Item& item : items) {
    if (&item != items.data()) text += ", ";
    append(text, item);
  }
  text += ']';
}

void append_suggestion(std::string& text, const Suggestion& suggestion) {
  text.append(R"({"ply": )").append(std::to_string(suggestion.ply));
  append_json_member(text, "move", suggestion.text);
  append_json_member(text, "uci", name(suggestion.move));
  text += '}';
}

void append_diagnostic_json(std::string& text, const Diagnostic& diagnostic, Language language) {
  fmt::format_to(std::back_inserter(text), R"({{"severity": "{}")", name(diagnostic.severity));
  append_json_member(text, "code", name(diagnostic.code));
  append_json_member(text, "rule", diagnostic.rule ? name(*diagnostic.rule) : "");
  append_json_member(text, "message", diagnostic.data.text(language));
  append_number_member(text, "line", diagnostic.line);
  append_number_member(text, "column", diagnostic.column);
  if (diagnostic.offset) text.append(R"(, "offset": )").append(std::to_string(*diagnostic.offset));
  append_number_member(text, "ply", static_cast<std::uint64_t>(diagnostic.ply));
  text += diagnostic.variation ? R"(, "variation": true)" : R"(, "variation": false)";
  append_json_member(text, "move", diagnostic.move);
  append_json_member(text, "fen", diagnostic.position ? format_fen(*diagnostic.position) : "");
  append_json_array(text, "suggestions", diagnostic.suggestions, append_suggestion);
  append_message_json(text, diagnostic.data);
  text += '}';
}

}  // namespace

void append_numbered(NumberedText& out, const Message& message, Language language) {
  const std::string words = message.text(language);
  const std::size_t gap = words.find(kGameNumber);
  out.text() += printable(words.substr(0, gap));
  if (gap == kNotFound) return;
  out.leave_gap(NumberedText::Number::kInFile);
  out.text() += printable(words.substr(gap + kGameNumber.size()));
}

Message place_of(const Diagnostic& diagnostic) { return place_of(diagnostic, {}); }

std::vector<Message> advice_for(const Diagnostic& diagnostic) {
  if (!diagnostic.position) return {};
  const std::vector<Suggestion>& all = diagnostic.suggestions;
  std::vector<int> plies;
  for (const Suggestion& suggestion : all) {
    if (std::find(plies.begin(), plies.end(), suggestion.ply) == plies.end())
      plies.push_back(suggestion.ply);
  }
  std::vector<Message> advice;
  for (const int ply : plies) {
    List<SpelledMove> moves;
    for (const Suggestion& suggestion : all) {
      if (suggestion.ply == ply)
        moves.push_back({suggestion.move, suggestion.text, suggestion.position});
    }
    const auto& first = diagnostic.variation ? msg::kSlipInVariation : msg::kSlipInGame;
    const auto& sentence = advice.empty() ? first : msg::kOtherSlip;
    advice.push_back(sentence(turn_of(ply, diagnostic, *diagnostic.position), moves));
  }
  return advice;
}

void append_diagnostic(NumberedText& out, const Game& game, const Diagnostic& diagnostic,
                       const ReportOptions& options) {
  if (diagnostic.position) check_enumerators(*diagnostic.position);
  const Palette palette(options.colour);
  std::string& text = out.text();
  const std::string place =
      diagnostic.line == 0 ? "" : fmt::format(":{}:{}", diagnostic.line, diagnostic.column);
  const Tone tone = diagnostic.severity == Severity::kError ? Tone::kError : Tone::kWarning;
  text += palette.paint(Tone::kStrong, printable(game.file) + place + ":") + " " +
          palette.paint(tone, fmt::format("{}:", name(diagnostic.severity))) + " ";
  if (game.number != 0)
    append_numbered(out, place_of(diagnostic, {which_game(game)}), options.language);
  fmt::format_to(std::back_inserter(text), "{} [{}]\n",
                 printable(diagnostic.data.text(options.language)), name(diagnostic.code));
  if (!diagnostic.excerpt.fault.empty()) append_excerpt(text, diagnostic, palette);
  if (!diagnostic.position) return;
  const bool about_the_board =
      diagnostic.code != Code::kBadSyntax && (diagnostic.ply != 0 || diagnostic.line == 0);
  if (about_the_board)
    text += "  " + msg::kPositionOfFault(format_fen(*diagnostic.position)).text(options.language) +
            "\n";
  for (const Message& advice : advice_for(diagnostic))
    text += "  " + printable(advice.text(options.language)) + "\n";
  if (!options.board) return;
  const bool chinese =
      options.language == Language::kChinese || options.language == Language::kChineseTraditional;
  const std::string board =
      text_board(*diagnostic.position, {chinese, false, palette, game.ranks_from_one,
                                        options.language == Language::kChinese, options.language});
  for (std::size_t at = 0; at < board.size(); at = next_line(board, at))
    text.append("  ").append(line_at(board, at)).append("\n");
}

std::string format_diagnostic(const Game& game, const Diagnostic& diagnostic,
                              const ReportOptions& options) {
  NumberedText text;
  append_diagnostic(text, game, diagnostic, options);
  return text.fill(game.number);
}

std::string format_repairs(const Game& game, Language language) {
  const std::string place =
      msg::kPlaceOfFault({msg::kGameNumber(std::to_string(game.number))}).text(language);
  std::string text;
  for (const AppliedRepair& repair : game.repairs) {
    text += printable(game.file);
    if (repair.line != 0) text += fmt::format(":{}:{}", repair.line, repair.column);
    text += fmt::format(": {}: {}{} [{}]\n", repair.guessed ? "guessed" : "repaired", place,
                        printable(repair.data.text(language)), name(repair.kind));
  }
  return text;
}

std::string repairs_json(const Game& game, Language language) {
  check_language(language);
  std::string lines;
  for (const AppliedRepair& repair : game.repairs) {
    lines += json_line({{"file", game.file},
                        {"game", game.number},
                        {"repair", name(repair.kind)},
                        {"guessed", repair.guessed},
                        {"line", or_null(repair.line)},
                        {"column", or_null(repair.column)},
                        {"ply", or_null(static_cast<std::uint64_t>(repair.ply))},
                        {"variation", repair.variation},
                        {"old", or_null(repair.old_text)},
                        {"new", or_null(repair.new_text)},
                        {"message", repair.data.text(language)},
                        {"id", repair.data.id()},
                        {"args", ReportJson::parse(repair.data.arguments_json())}});
  }
  return lines;
}

void append_message_json(std::string& text, const Message& data) {
  append_json_member(text, "id", data.id());
  text.append(R"(, "args": )").append(data.arguments_json());
}

void append_ruling_json(std::string& text, const Ruling& ruling, Language language) {
  text.append(R"({"ply": )").append(std::to_string(ruling.ply));
  append_json_member(text, "reason", name(ruling.reason));
  append_json_member(text, "result", name(ruling.result));
  append_json_member(text, "why", ruling.data.text(language));
  append_message_json(text, ruling.data);
  append_json_member(text, "rules", name(ruling.rules));
  constexpr std::array<std::string_view, 4> kEditions{"2018", "", "2011", "2020"};
  append_json_member(text, "edition", kEditions.at(static_cast<std::size_t>(ruling.rules)));
  text += ruling.certain ? R"(, "certain": true)" : R"(, "certain": false)";
  append_json_member(text, "doubt", ruling.doubt.text(language));
  text += '}';
}

void append_verdict_json(NumberedText& out, const Game& game, Language language) {
  const bool is_game = game.number != 0;
  std::string& text = out.text();
  text += R"({"file": )";
  append_json(text, game.file);
  text += R"(, "game": )";
  out.leave_gap(NumberedText::Number::kInFile);
  text += is_sound(game) ? R"(, "ok": true)" : R"(, "ok": false)";
  append_json_member(text, "format", game.format);
  append_json_member(text, "encoding", is_game ? game.encoding : "");
  append_json_member(text, "notation", game.notation ? name(*game.notation) : "");
  text.append(R"(, "plies": )").append(std::to_string(game.plies));
  const bool title_card = is_game && is_title_card(game) && is_sound(game);
  append_json_member(
      text, "fen",
      game.final_position || title_card
          ? format_fen(game.final_position ? game.final_position->setup() : game.start)
          : "");
  append_json_member(text, "result", name(game.result));
  text += R"(, "ending": )";
  if (game.ending) {
    append_ruling_json(text, *game.ending, language);
  } else {
    text += "null";
  }
  append_json_array(text, "rulings", game.rulings, [&](std::string& json, const Ruling& ruling) {
    append_ruling_json(json, ruling, language);
  });
  append_json_array(text, "diagnostics", game.diagnostics,
                    [&](std::string& json, const Diagnostic& diagnostic) {
                      append_diagnostic_json(json, diagnostic, language);
                    });
  text += '}';
}

std::string format_verdict_json(const Game& game, Language language) {
  check_enumerators(game.start);
  NumberedText text;
  append_verdict_json(text, game, language);
  return text.fill(game.number);
}

}  // namespace xiangqi
