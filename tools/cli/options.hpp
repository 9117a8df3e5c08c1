// Options as data, from which the parser, the help, the man page and the shell completions are all
// made.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace xiangqi::cli {

/// Wrong usage, which ends the run with exit status 2. If the library throws
/// `std::invalid_argument` while an option is being set, the run ends in the same way.
class UsageError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

struct Option {
  std::string name;  ///< The long name without its dashes, such as "output".
  /// The placeholder for the value in the help, such as "N"; empty for a flag. The shell
  /// completions offer paths for "FILE" and "DIR".
  std::string value;
  std::string help;  ///< The description, without the list of choices.
  /// Applies a value. For a bad value, it throws a `UsageError` that says what is wrong and gives
  /// an example of what is right.
  std::function<void(const std::string& value)> set;
  /// The short name, such as 'o' for -o, or 0 for none.
  char letter = 0;
  bool repeatable = false;
  std::vector<std::string> choices{};
  std::string group{};
  /// True if the man page lists the option once, and not under each command.
  bool is_common = false;
  /// True if the option is seldom needed, or belongs to another command, as convert's options do
  /// under sort. Like a common option, it is only named in the short help, unless an example uses
  /// it.
  bool is_secondary = false;
};

/// Returns the option's help, followed by its choices.
[[nodiscard]] std::string description_of(const Option& option);
/// Throws the `UsageError` for a value that is not among the choices.
[[noreturn]] void refuse_choice(const std::string& text, const std::vector<std::string>& choices);

/// The names of an enumeration's values, from the first to `last`, as an option's choices.
template <class Enum>
[[nodiscard]] std::vector<std::string> names_up_to(Enum last) {
  std::vector<std::string> names;
  for (int value = 0; value <= static_cast<int>(last); ++value)
    names.emplace_back(name(static_cast<Enum>(value)));
  return names;
}

/// Collects a command's options. Each function that adds an option returns it, so that the caller
/// can set further fields.
class Options {
 public:
  /// Sets the heading under which the help lists the options that are added from now on.
  void group(std::string heading) { group_ = std::move(heading); }
  /// Marks the options that are added from now on as common to every command that reads games.
  void begin_common() { is_common_ = true; }

  /// Calls `declare`, and marks the options that it adds as borrowed from another command.
  void borrow(const std::function<void()>& declare);

  Option& add(std::string name, std::string value, std::string help,
              std::function<void(const std::string&)> set);
  Option& flag(std::string name, bool& target, std::string help);
  Option& path(std::string name, std::string value, std::optional<std::string>& target,
               std::string help);
  Option& number(std::string name, std::string value, int least, int most, std::string help,
                 std::function<void(int)> set);
  /// Adds an option that takes one of `choices`, in any case. `set` gets the index of the choice.
  Option& choice(std::string name, std::string value, std::vector<std::string> choices,
                 const std::string& help, std::function<void(std::size_t)> set);

  /// Returns the option with this name, which must have been added already.
  [[nodiscard]] Option& named(std::string_view name);
  [[nodiscard]] const std::vector<Option>& all() const { return options_; }

 private:
  std::vector<Option> options_;
  std::string group_;
  bool is_common_ = false;
};

}  // namespace xiangqi::cli
