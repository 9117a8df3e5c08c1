// The JSON reports that only the browser needs. tools/web/module/engine.ts declares their types.
#pragma once

#include <string>
#include <vector>

#include "xiangqi/game.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi::wasm {

/// The library's version, and its lists of formats, programs, encodings and notations.
[[nodiscard]] std::string about_json();
/// Appends a game's row: the summary that the app's list of games shows.
void append_row(std::string& json, const Game& game, Language language);
/// Consecutive rows that come from one file.
struct FileRun {
  std::string file;
  int rows = 0;
};
[[nodiscard]] std::string file_runs_json(const std::vector<FileRun>& runs);
[[nodiscard]] std::string skipped_json(const std::vector<SkippedFile>& files, Language language);
/// The lines of `repair --report` as an array.
[[nodiscard]] std::string repairs_list_json(const Game& game, Language language);
/// What became of a game that was given to an exporter: its losses, or why it was left out.
[[nodiscard]] std::string written_json(const Game& game, const EncodedGame& encoded,
                                       Language language);
[[nodiscard]] std::string file_sizes_json(const std::vector<NamedFile>& files);

}  // namespace xiangqi::wasm
