// The interface of a command, and the function that parses the command line and runs one.
//
// This folder is the framework that the commands in tools/commands are built on. `dispatch` finds
// the `Command` that the arguments name, has it declare its `Options` (options.hpp), parses the
// arguments and runs it. help.hpp prints the same options as --help, and language.hpp translates
// the program's own words. Most commands derive from one of these classes:
//
//   GameCommand        reads games, reports their faults, and prints a summary
//     PositionCommand  looks at one position of each game
//       PictureCommand draws it as a file
//     WritingCommand   writes games in any format
//       KeyedCommand   holds games back, to order or group them by --by
//
// The folder output/ keeps a run from overwriting its inputs, or a file whose games would be lost.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/language.hpp"
#include "cli/options.hpp"

namespace xiangqi::cli {

/// `kSound` means that no game has an error, and `kFaulty` that a game or a file has one. `kFailed`
/// means wrong usage, or a failure to read or write.
enum ExitStatus : int { kSound = 0, kFaulty = 1, kFailed = 2 };

/// An example in the help: what it does, and the command line that does it.
struct Example {
  std::string purpose;
  std::string_view command;
};

/// What the help says about a command, or about the whole program.
struct About {
  std::string_view name;
  std::string summary;
  std::vector<Example> examples;
};

/// A function that makes an `About`. The texts are translated, so they cannot be made before the
/// language has been chosen.
using Describer = About (*)();

class Command {
 public:
  Command() = default;
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  [[nodiscard]] virtual About about() const = 0;
  /// Adds the command's options. Their setters are called before `run`.
  virtual void declare(Options& options) = 0;
  /// Runs the command. Returns `std::nullopt` if it was given nothing to do, and the caller then
  /// shows the help.
  virtual std::optional<ExitStatus> run(std::vector<std::string> inputs) = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

/// Returns --lang, followed by the options that the command declares. `command` is null if the
/// arguments name no command.
[[nodiscard]] std::vector<Option> options_of(Command* command);

/// Parses the arguments, which exclude the program's name, and runs the command that they name. An
/// exception is reported on standard error in the chosen language, and gives `kFailed`. A closed
/// output pipe is not a failure.
[[nodiscard]] ExitStatus dispatch(Describer program, const Commands& commands,
                                  std::vector<std::string> arguments);

}  // namespace xiangqi::cli
