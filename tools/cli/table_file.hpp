// Reading a table that an option names. It is an input, though not one of games.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "cli/output/path_register.hpp"

namespace xiangqi::cli {

struct TableFile {
  std::string_view option;
  std::string path;
  // Two refusals, which say what it is a table of.
  std::string if_too_large;
  std::string if_input_is_taken;
};

/// Hands the file's bytes to `parse`, which may throw `std::invalid_argument`. Any failure becomes
/// a `UsageError` that names the file.
void load_table_file(const TableFile& table, const InputOptions& input, PathRegister& paths,
                     const std::function<void(std::string_view)>& parse);

}  // namespace xiangqi::cli
