#include "cli/options.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

#include "messages/words.hpp"
#include "text/strings.hpp"

namespace xiangqi::cli {

Option& Options::add(std::string name, std::string value, std::string help,
                     std::function<void(const std::string&)> set) {
  Option& option = options_.emplace_back(
      Option{std::move(name), std::move(value), std::move(help), std::move(set)});
  option.group = group_;
  return option;
}

Option& Options::flag(std::string name, bool& target, std::string help) {
  return add(std::move(name), "", std::move(help),
             [&target](const std::string&) { target = true; });
}

Option& Options::path(std::string name, std::string value, std::optional<std::string>& target,
                      std::string help) {
  return add(std::move(name), std::move(value), std::move(help),
             [&target](const std::string& text) {
               if (text.empty()) throw UsageError("the path is empty");
               target = text;
             });
}

Option& Options::number(std::string name, std::string value, int least, int most, std::string help,
                        std::function<void(int)> set) {
  return add(
      std::move(name), std::move(value), std::move(help),
      [least, most, set = std::move(set)](const std::string& text) {
        const std::optional<int> number = parse_number(text);
        if (!number || *number < least || *number > most) {
          throw UsageError(fmt::format("\"{}\" is not a whole number from {} to {}", text, least,
                                       with_commas(static_cast<std::uint64_t>(most))));
        }
        set(*number);
      });
}

Option& Options::choice(std::string name, std::string value, std::vector<std::string> choices,
                        const std::string& help, std::function<void(std::size_t)> set) {
  Option& option = add(
      std::move(name), std::move(value), help + ": " + list_of(choices, "or"),
      [choices, set = std::move(set)](const std::string& text) {
        const auto found = std::find_if(
            choices.begin(), choices.end(),
            [&](const std::string& choice) { return same_but_for_case(choice, text); });
        if (found == choices.end())
          throw UsageError(fmt::format("\"{}\" is not one of {}", text, list_of(choices, "or")));
        set(static_cast<std::size_t>(found - choices.begin()));
      });
  option.choices = std::move(choices);
  return option;
}

}  // namespace xiangqi::cli
