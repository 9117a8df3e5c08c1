#include "cli/options.hpp"

#include <algorithm>
#include <cassert>
#include <charconv>

#include "cli/language.hpp"
#include "cli/suggestions.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {

std::string description_of(const Option& option) {
  if (option.choices.empty()) return option.help;
  // TRANSLATORS: An option's help, and the values that it takes.
  return tr("{help}: {choices:or}", option.help, option.choices);
}

void refuse_choice(const std::string& text, const std::vector<std::string>& choices) {
  throw UsageError(with_suggestion(tr("\"{text}\" is not one of {choices:or}", text, choices),
                                   nearest_name(text, choices)));
}

void Options::borrow(const std::function<void()>& declare) {
  const std::size_t first = options_.size();
  declare();
  for (std::size_t i = first; i < options_.size(); ++i) options_[i].is_secondary = true;
}

Option& Options::add(std::string name, std::string value, std::string help,
                     std::function<void(const std::string&)> set) {
  Option& option = options_.emplace_back(
      Option{std::move(name), std::move(value), std::move(help), std::move(set)});
  option.group = group_;
  option.is_common = is_common_;
  return option;
}

Option& Options::named(std::string_view name) {
  const auto found = std::find_if(options_.begin(), options_.end(),
                                  [&](const Option& option) { return option.name == name; });
  assert(found != options_.end());
  return *found;
}

Option& Options::flag(std::string name, bool& target, std::string help) {
  return add(std::move(name), "", std::move(help),
             [&target](const std::string&) { target = true; });
}

Option& Options::path(std::string name, std::string value, std::optional<std::string>& target,
                      std::string help) {
  return add(std::move(name), std::move(value), std::move(help),
             [&target](const std::string& text) {
               if (text.empty()) throw UsageError(tr("the path is empty"));
               target = text;
             });
}

Option& Options::number(std::string name, std::string value, int least, int most, std::string help,
                        std::function<void(int)> set) {
  return add(
      std::move(name), std::move(value), std::move(help),
      [least, most, set = std::move(set)](const std::string& text) {
        int number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc() || end != text.data() + text.size() || number < least ||
            number > most) {
          throw UsageError(tr("\"{text}\" is not a whole number from {least} to {most:commas}",
                              text, least, most));
        }
        set(number);
      });
}

Option& Options::choice(std::string name, std::string value, std::vector<std::string> choices,
                        const std::string& help, std::function<void(std::size_t)> set) {
  Option& option = add(std::move(name), std::move(value), help,
                       [choices, set = std::move(set)](const std::string& text) {
                         const auto found = std::find_if(
                             choices.begin(), choices.end(), [&](const std::string& choice) {
                               return lower_case(choice) == lower_case(text);
                             });
                         if (found == choices.end()) refuse_choice(text, choices);
                         set(static_cast<std::size_t>(found - choices.begin()));
                       });
  option.choices = std::move(choices);
  return option;
}

}  // namespace xiangqi::cli
