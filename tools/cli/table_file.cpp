#include "cli/table_file.hpp"

#include <algorithm>
#include <stdexcept>

#include "cli/language.hpp"

namespace xiangqi::cli {

void load_table_file(const TableFile& table, const JobOptions& job, PathRegister& paths,
                     const std::function<void(std::string_view)>& parse) {
  constexpr std::size_t kLargestTable = std::size_t{64} << 20U;
  const bool games_come_on_input =
      !job.fen && !job.moves &&
      (job.paths.empty() || std::count(job.paths.begin(), job.paths.end(), "-") > 0);
  if (table.path == "-" && games_come_on_input) throw UsageError(table.if_stdin_is_taken);
  paths.add_side_input(table.path);
  try {
    const std::optional<std::string> bytes = read_small_file(table.path, kLargestTable);
    if (!bytes) throw UsageError(table.if_too_large);
    parse(*bytes);
  } catch (const std::invalid_argument& error) {
    throw UsageError(tr("{option} {file}: {why}", table.option, table.path,
                        error_text(error, program_language())));
  }
}

void declare_opening_table(Options& options, std::optional<std::string>& path) {
  options.path("table", "FILE", path,
               tr("Find openings by this edited copy of classify --print-table"));
}

OpeningTable load_opening_table(const std::string& path, const JobOptions& job,
                                PathRegister& paths) {
  std::optional<OpeningTable> table;
  load_table_file({"--table", path, tr("it is too large for a table of openings"),
                   tr("standard input cannot hold both the games and the table of openings")},
                  job, paths, [&](std::string_view bytes) { table.emplace(bytes); });
  return *table;  // NOLINT(bugprone-unchecked-optional-access): a failure has thrown.
}

Language language_for_openings() { return language_for_scripts(Language::kChinese); }

}  // namespace xiangqi::cli
