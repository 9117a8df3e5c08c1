// Reading a table that an option names: the names of --rename, or the openings of --table.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "cli/options.hpp"
#include "cli/output/path_register.hpp"
#include "xiangqi/openings.hpp"

namespace xiangqi::cli {

struct TableFile {
  std::string_view option;
  std::string path;
  // Two error messages, which the caller words because they say what kind of table this is.
  std::string if_too_large;
  std::string if_stdin_is_taken;
};

/// Gives the file's bytes to `parse`, which may throw `std::invalid_argument`. Any failure ends the
/// run with an error that names the file.
void load_table_file(const TableFile& table, const JobOptions& job, PathRegister& paths,
                     const std::function<void(std::string_view)>& parse);

void declare_opening_table(Options& options, std::optional<std::string>& path);
[[nodiscard]] OpeningTable load_opening_table(const std::string& path, const JobOptions& job,
                                              PathRegister& paths);
/// The language of openings' names in tags and JSON: Chinese, unless --lang was given.
[[nodiscard]] Language language_for_openings();

}  // namespace xiangqi::cli
