// A command and its options as data, from which the parser, the help, the man page and the shell
// completions are all made.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace xiangqi::cli {

enum ExitStatus : int { kSound = 0, kFaulty = 1, kFailed = 2 };

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Option {
  std::string name;  ///< Without its dashes.
  std::string
      value;  ///< What help calls its value; empty for a flag. FILE and DIR complete as paths.
  std::string help;
  /// Throws `UsageError` with what is wrong and an example of what is right.
  std::function<void(const std::string& value)> set;
  char letter = 0;
  bool repeatable = false;
  std::vector<std::string> choices{};
  std::string group{};
};

class Options {
 public:
  /// The heading under which help lists the options that follow.
  void group(std::string heading) { group_ = std::move(heading); }

  Option& add(std::string name, std::string value, std::string help,
              std::function<void(const std::string&)> set);
  Option& flag(std::string name, bool& target, std::string help);
  Option& path(std::string name, std::string value, std::optional<std::string>& target,
               std::string help);
  Option& number(std::string name, std::string value, int least, int most, std::string help,
                 std::function<void(int)> set);
  /// `set` gets the index of the choice.
  Option& choice(std::string name, std::string value, std::vector<std::string> choices,
                 const std::string& help, std::function<void(std::size_t)> set);

  [[nodiscard]] const std::vector<Option>& all() const { return options_; }

 private:
  std::vector<Option> options_;
  std::string group_;
};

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

std::unique_ptr<Command> make_validate();
std::unique_ptr<Command> make_replay();
std::unique_ptr<Command> make_convert();
std::unique_ptr<Command> make_filter();
std::unique_ptr<Command> make_stats();
std::unique_ptr<Command> make_render_ascii();
std::unique_ptr<Command> make_render_svg();
std::unique_ptr<Command> make_moves();
std::unique_ptr<Command> make_generate();

[[nodiscard]] Commands all_commands();
/// The program as a whole.
[[nodiscard]] About about_program();

/// Parses the arguments, without the program's name, and runs the command that they name.
[[nodiscard]] ExitStatus dispatch(const std::vector<std::string>& arguments);

/// Writes to standard error, where a failure has nowhere left to be reported.
void say(std::string_view text);

}  // namespace xiangqi::cli
