// Helpers that many tests share.
#pragma once

#include <filesystem>
#include <map>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "support/paths.hpp"
#include "support/tree_text.hpp"
#include "xiangqi/xiangqi.hpp"

namespace xiangqi::testing {

using Strings = std::vector<std::string>;

Position position_of(std::string_view fen);
/// From "h2e2".
Move move_of(std::string_view uci);
Strings split(std::string_view text, char separator);
std::string repeated(std::string_view text, std::size_t times);
bool has(std::string_view text, std::string_view part);

/// The one game in the bytes; a failure if there are more or fewer.
Game read_one(std::string_view bytes, const ReadOptions& options = {});
/// The legal part of the main line, as "h2e2 h9g7".
std::string moves_of(const Game& game);
/// The codes of all diagnostics, as "illegal-move ignored-moves".
std::string codes_of(const Game& game);
/// Each game's tree and the codes of its diagnostics, as "h2e2 ? [bad-syntax]".
Strings read_all(std::string_view text, const ReadOptions& options = {});
std::string encoded(std::string_view text, std::string_view encoding);

/// Positions from seeded random play, from the opening and from boards full of tandem pieces.
const std::vector<Position>& sample_positions();

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);

class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs bash commands in an empty folder that has the samples, with the program on the PATH.
class Shell : public ::testing::Test {
 protected:
  Shell();
  [[nodiscard]] Ran run(const std::string& script) const;
  /// Standard output of a script that must succeed.
  [[nodiscard]] std::string output_of(const std::string& script) const;
  void put(const std::string& name, std::string_view bytes) const {
    write_file(work() / name, bytes);
  }
  [[nodiscard]] std::string get(const std::string& name) const { return read_file(work() / name); }
  [[nodiscard]] std::filesystem::path work() const { return folder_.path() / "work"; }

 private:
  ScratchFolder folder_;
};

using Row = std::map<std::string, std::string>;

/// For tests of the reference data, which is no part of the project. Without it they skip, but in
/// CI they fail.
class WithReferenceData : public Shell {
 protected:
  void SetUp() override;
  static std::filesystem::path data(const std::string& name);
  static std::vector<Row> rows(const std::string& name);
  /// The corpus, unpacked once.
  static std::filesystem::path corpus();
  /// Its games in sorted order, read once.
  static const std::vector<Game>& corpus_games();
  /// Its rows in the same order.
  static std::vector<Row> corpus_rows();
};

}  // namespace xiangqi::testing
