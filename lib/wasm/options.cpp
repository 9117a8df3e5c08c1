#include "options.hpp"

#include <stdexcept>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace xiangqi::wasm {
namespace {

using Json = nlohmann::json;

template <class Value>
Value known(std::optional<Value> value, const std::string& text, std::string_view what) {
  if (!value) throw std::invalid_argument('"' + text + "\" is not " + std::string(what));
  return *value;
}

std::optional<Notation> notation_in(const Json& json, const char* key) {
  if (!json.contains(key)) return std::nullopt;
  const std::string text = json.at(key);
  return known(notation_named(text), text, "a notation");
}

std::optional<Code> code_named(std::string_view text) {
  for (int i = 0; i <= static_cast<int>(Code::kIgnoredText); ++i) {
    if (name(static_cast<Code>(i)) == text) return static_cast<Code>(i);
  }
  return std::nullopt;
}

std::vector<Code> codes_in(const Json& json, const char* key) {
  std::vector<Code> codes;
  for (const std::string& text : json.value(key, std::vector<std::string>()))
    codes.push_back(known(code_named(text), text, "a code"));
  return codes;
}

std::optional<PieceStyle> style_in(const Json& json) {
  if (!json.contains("style")) return std::nullopt;
  if (json.at("style") == "western") return PieceStyle::kWestern;
  return json.at("style") == "chinese" ? PieceStyle::kChinese : PieceStyle::kChineseSimplified;
}

/// The options of a picture, which looks like a diagram of the `page`.
AnimationOptions picture_options(const Json& json, const PageOptions& page) {
  AnimationOptions picture{.last_ply = page.ply};
  picture.delay = json.value("delay", picture.delay);
  DrawOptions& board = picture.board;
  board.style = page.style.value_or(usual_piece_style(page.language));
  board.flip = page.flip;
  board.language = page.language;
  board.theme = page.theme.value_or(board.theme);
  board.notation = page.notation;
  if (json.contains("width")) board.width = json.at("width").get<int>();
  for (const std::string& mark : json.value("marks", std::vector<std::string>()))
    board.marks.push_back(parse_mark(mark, board.notation));
  return picture;
}

}  // namespace

Options options_from(std::string_view json) {
  const Json given = Json::parse(json);
  const std::string language_name = given.value("language", "en");
  const Language language = known(language_named(language_name), language_name, "a language");

  Options options;
  ReadOptions& read = options.read;
  read.format = given.value("from", "");
  read.encoding = given.value("encoding", "");
  read.notation = notation_in(given, "inputNotation");
  const std::string rules = given.value("rules", "wxf");
  read.referee = {known(rule_set_named(rules), rules, "a rule set")};
  read.referee.repetitions = given.value("repetitions", read.referee.repetitions);
  read.referee.move_limit = given.value("moveLimit", read.referee.move_limit);
  read.allow = codes_in(given, "allow");
  read.deny = codes_in(given, "deny");
  read.strict = given.value("strict", false);
  if (given.contains("repair"))
    read.repair = given.at("repair") == "guess" ? RepairMode::kGuess : RepairMode::kSure;
  read.chosen = given.value("chosen", std::vector<std::string>());
  read.language = language;

  WriteOptions& write = options.write;
  write.format = given.value("to", "");
  write.notation = notation_in(given, "notation");
  write.encoding = given.value("outputEncoding", "");
  write.program = given.value("for", "");
  const std::string on_error = given.value("onError", "");
  if (on_error == "truncate") write.on_error = BrokenGame::kTruncate;
  if (on_error == "keep") write.on_error = BrokenGame::kKeep;
  write.inputs = given.value("inputs", std::vector<std::string>());
  write.variations = given.value("variations", false);
  write.all_losses = given.value("allLosses", false);
  options.lists_skipped = given.value("listSkipped", false);
  options.explain = given.value("explain", false);
  write.language = language;

  SolveOptions& solve = options.solve;
  solve.checks_only = given.value("checksOnly", false);
  if (given.contains("max")) solve.max_moves = given.at("max").get<int>();
  solve.nodes = given.value("nodes", solve.nodes);
  solve.language = language;
  solve.referee = read.referee;
  options.extracts = given.value("extract", false);

  PageOptions& page = options.page;
  page.title = given.value("title", "");
  page.inputs = write.inputs;
  page.notation = write.notation;
  page.style = style_in(given);
  page.flip = given.value("flip", false);
  page.handout = given.value("handout", false);
  if (given.contains("ply")) page.ply = given.at("ply").get<int>();
  page.language = language;
  page.theme = theme_named(given.value("theme", ""));
  page.titles = given.value("titles", false);
  page.quiz = given.value("quiz", false);
  page.book = given.value("book", false);
  if (given.value("paper", "") == "a5") page.paper = Paper::kA5;

  options.picture = picture_options(given, page);
  options.picture_kind = given.value("kind", "png");
  options.arrows = given.value("arrows", std::vector<std::string>());
  return options;
}

}  // namespace xiangqi::wasm
