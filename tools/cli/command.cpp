#include "cli/command.hpp"

#include "xiangqi/system.hpp"

namespace xiangqi::cli {

std::vector<Option> options_of(Command* command) {
  Options options;
  options.group(tr("Options"));
  const std::vector<std::string> names = language_names();
  // `choose_language` has acted on it before any option is declared.
  Option& language =
      options.add("lang", "LANGUAGE", tr("The language of messages (default: the system's)"),
                  [names](const std::string& text) {
                    if (!language_named(text)) refuse_choice(text, names);
                  });
  language.choices = names;
  language.is_common = true;
  if (command != nullptr) command->declare(options);
  return options.all();
}

void say(std::string_view text) { write_to_standard_error(text); }

}  // namespace xiangqi::cli
