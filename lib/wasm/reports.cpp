#include "reports.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <nlohmann/json.hpp>

#include "xiangqi/xiangqi.hpp"

namespace xiangqi::wasm {
namespace {

using Report = nlohmann::json;

std::string text_of(const Report& report) {
  return report.dump(-1, ' ', false, Report::error_handler_t::replace);
}

/// Appends `"key":"value",`. This is done by hand, because building a row with the JSON library
/// would take as long as checking the game.
void append_text(std::string& json, std::string_view key, std::string_view value) {
  json.append("\"").append(key).append("\":");
  const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
  if (std::any_of(value.begin(), value.end(), needs_escape)) {
    json.append(text_of(value)).append(",");
  } else {
    json.append("\"").append(value).append("\",");
  }
}

/// Appends `,"key":count`, unless the count is 0, as it is for most games.
void append_count(std::string& json, std::string_view key, std::size_t count) {
  if (count > 0) json.append(",\"").append(key).append("\":").append(std::to_string(count));
}

bool is_error(const Diagnostic& diagnostic) { return diagnostic.severity == Severity::kError; }

Report notation_names(std::span<const Notation> notations) {
  Report names = Report::array();
  for (const Notation notation : notations) names.push_back(name(notation));
  return names;
}

Report format_list(const std::vector<WritableFormat>& formats) {
  Report list = Report::array();
  for (const WritableFormat& format : formats) {
    list.push_back({{"name", format.name},
                    {"extension", format.extension},
                    {"oneGame", format.one_game},
                    {"anyEncoding", format.any_encoding},
                    {"notations", notation_names(format.notations)}});
  }
  return list;
}

}  // namespace

std::string about_json() {
  return text_of({{"version", version()},
                  {"readableFormats", readable_formats()},
                  {"readableEncodings", readable_encodings()},
                  {"writableFormats", format_list(writable_formats())},
                  {"writablePrograms", format_list(writable_programs())},
                  {"writableEncodings", writable_encodings()},
                  {"notations", notation_names(kNotations)}});
}

void append_row(std::string& json, const Game& game, Language language) {
  constexpr std::array<std::string_view, 10> kTags{"Red",  "Black", "Event",   "Date", "Title",
                                                   "Site", "Round", "Opening", "ECCO", "Mover"};
  const std::vector<Diagnostic>& all = game.diagnostics;
  const auto errors = static_cast<std::size_t>(std::count_if(all.begin(), all.end(), is_error));
  const auto first = errors > 0 ? std::find_if(all.begin(), all.end(), is_error) : all.begin();
  const auto guesses = static_cast<std::size_t>(std::count_if(
      game.repairs.begin(), game.repairs.end(), [](const auto& each) { return each.guessed; }));

  json += '{';
  append_text(json, "file", game.file);
  append_text(json, "result", name(game.result));
  if (first != all.end()) {
    append_text(json, "message", format_viewer_message(game, first->data, language));
    append_text(json, "turn", format_viewer_turn(game, *first, language));
    json.append(R"("line":)").append(std::to_string(first->line)) += ',';
  }
  json.append(R"("game":)").append(std::to_string(game.number));
  append_count(json, "errors", errors);
  append_count(json, "warnings", all.size() - errors);
  append_count(json, "repairs", game.repairs.size() - guesses);
  append_count(json, "guesses", guesses);
  if (game.final_position) json.append(R"(,"plies":)").append(std::to_string(game.plies));
  if (const std::string opening = format_viewer_opening(game, language); !opening.empty())
    json.append(R"(,"opening":)").append(opening);
  json += R"(,"tags":{)";
  for (const Tag& each : game.tags) {
    if (!each.value.empty() && std::find(kTags.begin(), kTags.end(), each.name) != kTags.end())
      append_text(json, each.name, each.value);
  }
  if (json.back() == ',') json.pop_back();
  json += "}}";
}

std::string file_runs_json(const std::vector<FileRun>& runs) {
  Report list = Report::array();
  for (const auto& [file, rows] : runs) list.push_back({{"file", file}, {"rows", rows}});
  return text_of(list);
}

std::string skipped_json(const std::vector<SkippedFile>& files, Language language) {
  Report list = Report::array();
  for (const auto& [file, why] : files)
    list.push_back({{"file", file}, {"why", format_viewer_message({}, why, language)}});
  return text_of(list);
}

std::string repairs_list_json(const Game& game, Language language) {
  std::string lines = repairs_json(game, language);
  if (!lines.empty()) lines.pop_back();
  std::replace(lines.begin(), lines.end(), '\n', ',');
  return '[' + lines + ']';
}

std::string written_json(const Game& game, const EncodedGame& encoded, Language language) {
  if (encoded.refusal.empty()) {
    Report lost = Report::array();
    for (const Message& loss : encoded.lost) lost.push_back(loss.text(language));
    return text_of({{"cut", encoded.cut}, {"lost", lost}});
  }
  // For a broken game, the refusal says only that it has an error, so report that error itself.
  const auto fault =
      std::find_if(game.diagnostics.begin(), game.diagnostics.end(),
                   [](const Diagnostic& each) { return is_error(each) && !each.variation; });
  const bool broken = encoded.refusal.id() != "unwritable" && fault != game.diagnostics.end();
  return text_of(
      {{"why", format_viewer_message(game, broken ? fault->data : encoded.refusal, language)}});
}

std::string file_sizes_json(const std::vector<NamedFile>& files) {
  Report list = Report::array();
  for (const auto& [name, bytes] : files) list.push_back({{"name", name}, {"size", bytes.size()}});
  return text_of(list);
}

}  // namespace xiangqi::wasm
