// A front end's own phrases, such as help and summaries, in the languages of the library's
// catalogues. docs/translating.md describes the placeholders. xiangqi.hpp does not include this.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "xiangqi/message.hpp"

namespace xiangqi {

/// Not part of the API: it may change in any release.
namespace detail {

/// A whole number as the argument of a message. A placeholder such as {limit:commas} groups its
/// digits.
class Number {
 public:
  constexpr Number() = default;
  template <std::integral Integer>
  constexpr Number(Integer value)  // NOLINT(google-explicit-constructor)
      : value_(static_cast<std::int64_t>(value)) {}
  [[nodiscard]] constexpr std::int64_t value() const { return value_; }
  friend constexpr bool operator==(Number, Number) = default;

 private:
  std::int64_t value_ = 0;
};

/// The English text of a message, and the names of its placeholders.
struct Wording {
  static constexpr std::size_t kMaxArguments = 8;

  std::string_view id;
  std::string_view english;
  /// The text for when {count} is 1; empty if it is the same as `english`.
  std::string_view english_for_one;
  std::array<std::string_view, kMaxArguments> names{};
  std::size_t name_count = 0;
};

/// Finds the placeholders. "{{" stands for a brace.
constexpr Wording parse_wording(std::string_view id, std::string_view english,
                                std::string_view english_for_one) {
  Wording wording{id, english, english_for_one};
  for (std::size_t at = 0; at < english.size(); ++at) {
    if (english[at] != '{' || english[++at] == '{') continue;
    std::size_t end = at;
    while (english[end] != '}' && english[end] != ':') ++end;
    const std::string_view name = english.substr(at, end - at);
    bool known = false;
    for (const std::string_view earlier : wording.names) known = known || earlier == name;
    if (!known) wording.names[wording.name_count++] = name;
  }
  return wording;
}

/// Collects the arguments of a message. Its functions are defined in the library, so that only
/// lib/src/messages has to compile the large variant that holds an argument.
class MessageBuilder {
 public:
  explicit MessageBuilder(const Wording& wording) : wording_(wording) {}

  template <class Value>
  void add(const Value& value);
  template <class Item>
  void add(const std::vector<Item>& items) {
    for (const Item& item : items) add(item);
    gather(items.size());
  }
  [[nodiscard]] Message finish();

 private:
  Arguments& arguments();
  /// Replaces the last `count` arguments with one list that holds them.
  void gather(std::size_t count);

  const Wording& wording_;
  std::shared_ptr<Arguments> arguments_;
};

/// This function is never defined. A constant expression calls it to stop the compilation when a
/// message has the wrong number of placeholders, and its name then appears in the compiler's error.
void each_placeholder_needs_one_type();

}  // namespace detail

/// An English literal. Compilation fails unless it has this many different placeholders.
template <std::size_t Placeholders>
class EnglishPhrase {
 public:
  consteval EnglishPhrase(const char* english)  // NOLINT(google-explicit-constructor)
      : wording_(detail::parse_wording({}, english, {})) {
    if (wording_.name_count != Placeholders) detail::each_placeholder_needs_one_type();
  }

  /// The phrase in a language, or in English if the catalogue lacks it. The values fill the
  /// placeholders in the order in which those first appear. `for_one`, unless it is empty, is the
  /// English for when the argument {count} is 1.
  template <class... Values>
  [[nodiscard]] std::string text(Language language, std::string_view for_one,
                                 const Values&... values) const {
    detail::Wording wording = wording_;
    wording.english_for_one = for_one;
    detail::MessageBuilder builder(wording);
    [[maybe_unused]] const auto add = [&]<class Value>(const Value& value) {
      if constexpr (std::integral<Value>) {
        builder.add(detail::Number(value));
      } else if constexpr (std::is_convertible_v<const Value&, std::string_view>) {
        builder.add(std::string_view(value));
      } else {
        builder.add(value);
      }
    };
    (add(values), ...);
    return builder.finish().text(language);
  }

 private:
  detail::Wording wording_;
};

}  // namespace xiangqi
