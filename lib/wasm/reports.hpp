// What the binding tells JavaScript that the library has no JSON for. Their types are in
// tools/web/module/engine.ts.
#pragma once

#include <string>
#include <vector>

#include "xiangqi/game.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi::wasm {

/// The version, and the formats that there are.
[[nodiscard]] std::string about_json();
/// What a list shows of a game.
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
[[nodiscard]] std::string written_json(const WrittenPart& part, Language language);
[[nodiscard]] std::string left_out_json(const Game& game, const Message& reason, Language language);

}  // namespace xiangqi::wasm
