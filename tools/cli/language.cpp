#include "cli/language.hpp"

#include <algorithm>
#include <optional>

#include "cli/options.hpp"
#include "xiangqi/system.hpp"

namespace xiangqi::cli {
namespace {

Language chosen_language = Language::kEnglish;
std::optional<Language> asked_language;

std::optional<Language> language_in_arguments(const std::vector<std::string>& arguments) {
  constexpr std::string_view kJoined = "--lang=";
  for (std::size_t i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
    if (arguments[i].starts_with(kJoined))
      return language_named(arguments[i].substr(kJoined.size()));
    if (arguments[i] == "--lang" && i + 1 < arguments.size())
      return language_named(arguments[i + 1]);
  }
  return std::nullopt;
}

/// Returns the first supported language in a list such as "fr:zh_TW:en", or else English.
Language first_known_language(std::string_view list) {
  while (!list.empty()) {
    const std::string_view entry = list.substr(0, list.find(':'));
    if (const std::optional<Language> language = language_named(entry)) return *language;
    list.remove_prefix(std::min(list.size(), entry.size() + 1));
  }
  return Language::kEnglish;
}

/// Finds the user's language from the name of the locale, so the locale need not be installed.
Language language_of_system() {
  for (const char* const variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string value = environment_variable(variable);
    if (!value.empty()) return first_known_language(value);
  }
  return first_known_language(display_language());
}

}  // namespace

void choose_language(const std::vector<std::string>& arguments) {
  asked_language = language_in_arguments(arguments);
  chosen_language = asked_language ? *asked_language : language_of_system();
}

std::vector<std::string> language_names() { return names_up_to(Language::kVietnamese); }

Language language_for_scripts(Language usual) { return asked_language.value_or(usual); }

Language program_language() { return chosen_language; }

void set_program_language(Language language) { chosen_language = language; }

}  // namespace xiangqi::cli
