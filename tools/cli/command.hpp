// What every command is to the rest of the program.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/language.hpp"
#include "cli/options.hpp"

namespace xiangqi::cli {

enum ExitStatus : int { kSound = 0, kFaulty = 1, kFailed = 2 };

struct Example {
  std::string purpose;
  std::string_view command;
};

struct About {
  std::string_view name;
  std::string summary;
  std::vector<Example> examples;
};

/// An `About` that waits until the language is known.
using Describer = About (*)();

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

/// --lang, which the program takes with any command or none, and then the command's own options.
[[nodiscard]] std::vector<Option> options_of(Command* command);

/// Writes to standard error, where a failure has nowhere left to be reported.
void say(std::string_view text);

/// Parses the arguments, without the program's name, and runs the command that they name.
/// Whatever fails is reported in the language that was chosen.
[[nodiscard]] ExitStatus dispatch(Describer program, const Commands& commands,
                                  std::vector<std::string> arguments);

}  // namespace xiangqi::cli
