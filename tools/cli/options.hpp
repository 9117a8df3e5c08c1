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

/// The user asked for something that makes no sense; the run ends with exit status 2. What the
/// library refuses as `std::invalid_argument` while options are taken ends it in the same way.
class UsageError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

struct Option {
  std::string name;  ///< Without its dashes.
  /// What help calls its value; empty for a flag. FILE and DIR complete as paths.
  std::string value;
  std::string help;  ///< Without the choices.
  /// Throws `UsageError` with what is wrong and an example of what is right.
  std::function<void(const std::string& value)> set;
  char letter = 0;
  bool repeatable = false;
  std::vector<std::string> choices{};
  std::string group{};
  bool is_common = false;  ///< The man page lists it once, and not under each command.
};

/// Its help, and then its choices.
[[nodiscard]] std::string description_of(const Option& option);
[[noreturn]] void refuse_choice(const std::string& text, const std::vector<std::string>& choices);

/// The names of an enumeration's values, from the first to `last`, as an option's choices.
template <class Enum>
[[nodiscard]] std::vector<std::string> names_up_to(Enum last) {
  std::vector<std::string> names;
  for (int value = 0; value <= static_cast<int>(last); ++value)
    names.emplace_back(name(static_cast<Enum>(value)));
  return names;
}

class Options {
 public:
  /// The heading under which help lists the options that follow.
  void group(std::string heading) { group_ = std::move(heading); }
  /// The options that follow are those of every command that reads games.
  void begin_common() { is_common_ = true; }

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

  /// One that was added.
  [[nodiscard]] Option& named(std::string_view name);
  [[nodiscard]] const std::vector<Option>& all() const { return options_; }

 private:
  std::vector<Option> options_;
  std::string group_;
  bool is_common_ = false;
};

}  // namespace xiangqi::cli
