#include "cli/opening_options.hpp"

#include "cli/language.hpp"
#include "cli/table_file.hpp"

namespace xiangqi::cli {

void OpeningOptions::declare(Options& options) {
  options.path("table", "FILE", path_,
               tr("Find openings by this edited copy of classify --print-table"));
}

void OpeningOptions::load(const InputOptions& input, PathRegister& paths) {
  if (!path_) return;
  load_table_file({"--table", *path_, tr("it is too large for a table of openings"),
                   tr("standard input cannot hold both the games and the table of openings")},
                  input, paths, [this](std::string_view bytes) { own_.emplace(bytes); });
}

Language language_for_openings() { return language_for_scripts(Language::kChinese); }

}  // namespace xiangqi::cli
