// The choice of the program's language, and the translation of its help, errors and summaries.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/translation.hpp"

namespace xiangqi::cli {

/// Sets the program's language from --lang, or else from the environment or the system. Call this
/// before the arguments are parsed, because the help and the usage errors need the language.
void choose_language(const std::vector<std::string>& arguments);
/// The values of --lang.
[[nodiscard]] std::vector<std::string> language_names();
/// The language for output that scripts read, such as JSON. It is `usual` unless --lang was given,
/// because such output must not depend on the locale of whoever runs the script.
[[nodiscard]] Language language_for_scripts(Language usual = Language::kEnglish);

[[nodiscard]] Language program_language();
/// Changes the program's language. This is safe only before any thread has started.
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
