// The language that the program speaks, and its own words in it.
#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "messages/sentence.hpp"

namespace xiangqi::cli {

/// Takes --lang from the arguments, or else asks the environment and the system. It comes before
/// parsing, as help and usage errors need it.
void choose_language(const std::vector<std::string>& arguments);
/// The values of --lang.
[[nodiscard]] std::vector<std::string> language_names();
/// `usual` unless --lang was given: a script must not depend on who runs it.
[[nodiscard]] Language language_for_scripts(Language usual = Language::kEnglish);

[[nodiscard]] Language program_language();
/// Before any thread starts.
void set_program_language(Language language);

/// English text whose placeholders are counted as it compiles.
template <std::size_t Placeholders>
class Phrase {
 public:
  consteval Phrase(const char* english)  // NOLINT(google-explicit-constructor)
      : wording_(detail::parse_wording({}, english, {})) {
    if (wording_.name_count != Placeholders) detail::each_placeholder_needs_one_type();
  }
  [[nodiscard]] const detail::Wording& wording() const { return wording_; }

 private:
  detail::Wording wording_;
};

template <class... Values>
std::string in_program_language(const detail::Wording& wording, const Values&... values) {
  detail::MessageBuilder builder(wording);
  [[maybe_unused]] const auto add = [&]<class Value>(const Value& value) {
    if constexpr (std::integral<Value>) {
      builder.add(Number(value));
    } else if constexpr (std::is_convertible_v<const Value&, Text>) {
      builder.add(Text(value));
    } else {
      builder.add(value);
    }
  };
  (add(values), ...);
  return builder.finish().text(program_language());
}

/// Help, usage errors and summaries, which need no id. The text is written as for a `Sentence`, and
/// must be a literal, for tools/translations to find it.
template <class... Values>
[[nodiscard]] std::string tr(const Phrase<sizeof...(Values)>& english, const Values&... values) {
  return in_program_language(english.wording(), values...);
}

/// The same with a wording for when the argument {count} is 1.
template <class... Values>
[[nodiscard]] std::string tr_n(std::string_view for_one, const Phrase<sizeof...(Values)>& english,
                               const Values&... values) {
  detail::Wording wording = english.wording();
  wording.english_for_one = for_one;
  return in_program_language(wording, values...);
}

}  // namespace xiangqi::cli
