// What the commands that name openings share: --table, and the language of the names.
#pragma once

#include <optional>
#include <string>

#include "cli/options.hpp"
#include "cli/output/path_register.hpp"
#include "openings/table.hpp"

namespace xiangqi::cli {

class OpeningOptions {
 public:
  void declare(Options& options);
  /// Reads the file of --table, if there is one; a command's `start` calls it. Throws `UsageError`.
  void load(const InputOptions& input, PathRegister& paths);

  [[nodiscard]] bool has_own_table() const { return path_.has_value(); }
  /// After `load`, on any thread. The built-in one is not made until it is asked for.
  [[nodiscard]] const EccoTable& table() const { return own_ ? *own_ : EccoTable::built_in(); }

 private:
  std::optional<std::string> path_;
  std::optional<EccoTable> own_;
};

/// For names in tags and JSON: Chinese unless --lang was given, whoever runs the command.
[[nodiscard]] Language language_for_openings();

}  // namespace xiangqi::cli
