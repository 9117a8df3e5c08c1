// What every command is to the rest of the program.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options.hpp"

namespace xiangqi::cli {

enum ExitStatus : int { kSound = 0, kFaulty = 1, kFailed = 2 };

struct Example {
  std::string_view purpose;
  std::string_view command;
};

struct About {
  std::string_view name;
  std::string_view summary;
  std::vector<Example> examples;
};

class Command {
 public:
  Command() = default;
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  [[nodiscard]] virtual About about() const = 0;
  virtual void declare(Options& options) = 0;
  /// Nothing asks for the help to be shown instead.
  virtual std::optional<ExitStatus> run(std::vector<std::string> inputs) = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

/// Writes to standard error, where a failure has nowhere left to be reported.
void say(std::string_view text);

}  // namespace xiangqi::cli
