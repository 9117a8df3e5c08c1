// The language that the program speaks, and its own words in it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/translation.hpp"

namespace xiangqi::cli {

/// Takes --lang from the arguments, or else asks the environment and the system. It comes before
/// parsing, as help and usage errors need it.
void choose_language(const std::vector<std::string>& arguments);
/// The values of --lang.
[[nodiscard]] std::vector<std::string> language_names();
/// `usual` unless --lang was given: a script must not depend on who runs it.
[[nodiscard]] Language language_for_scripts(Language usual = Language::kEnglish);

[[nodiscard]] Language program_language();
/// Call it only before any thread starts.
void set_program_language(Language language);

/// Translates help, a usage error or a summary into the program's language. The English must be a
/// literal, so that tools/translations finds it.
template <class... Values>
[[nodiscard]] std::string tr(const EnglishPhrase<sizeof...(Values)>& english,
                             const Values&... values) {
  return english.text(program_language(), "", values...);
}

/// `tr` with a second English wording, for when the argument {count} is 1.
template <class... Values>
[[nodiscard]] std::string tr_n(std::string_view for_one,
                               const EnglishPhrase<sizeof...(Values)>& english,
                               const Values&... values) {
  return english.text(program_language(), for_one, values...);
}

}  // namespace xiangqi::cli
