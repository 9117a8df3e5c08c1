// What the library has to say, as data.
#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/notation.hpp"
#include "xiangqi/position.hpp"

namespace xiangqi {

enum class Language : std::uint8_t { kEnglish, kChinese, kChineseTraditional, kVietnamese };

/// "en", "zh", "zh-Hant" or "vi".
[[nodiscard]] std::string_view name(Language language);
/// For those names, and for a locale's such as "zh_TW.UTF-8" or "vi-VN".
[[nodiscard]] std::optional<Language> language_named(std::string_view text);

/// Not part of the API: it may change in any release.
namespace detail {
struct Wording;
struct Arguments;
struct MessageAccess;
}  // namespace detail

/// A diagnostic, a ruling or a loss before it is put into words: an id, and the pieces, points,
/// moves and counts that it is about. It is cheap to copy.
class Message {
 public:
  /// Says nothing.
  Message() = default;

  [[nodiscard]] bool empty() const { return wording_ == nullptr; }
  /// Such as "horse-leg". It is finer than a diagnostic's code, and valid for ever.
  [[nodiscard]] std::string_view id() const;
  /// Throws `std::out_of_range` for a language that does not exist.
  [[nodiscard]] std::string text(Language language = Language::kEnglish) const;
  /// Its arguments by name, as a JSON object. docs/library.md gives the form of each type.
  [[nodiscard]] std::string arguments_json() const;
  /// Each point that it names, once and in the order named: the ones to mark on a board.
  [[nodiscard]] std::vector<Point> points() const;

  friend bool operator==(const Message& a, const Message& b);

 private:
  friend struct detail::MessageAccess;
  const detail::Wording* wording_ = nullptr;
  std::shared_ptr<const detail::Arguments> arguments_;
};

/// The words of an exception in a language. An exception that the library did not throw, or that
/// only a mistake in the calling code causes, keeps its English `what`.
[[nodiscard]] std::string error_text(const std::exception& error, Language language);

// As data: what `describe` says, and why `Position::from`, `parse_fen` and `parse_move` (or without
// a notation `parse_any_move`) refuse their argument. The message is empty if they accept it.
[[nodiscard]] Message explain_refusal(const Position& position, const Refusal& refusal);
[[nodiscard]] Message explain_setup(const Setup& setup);
[[nodiscard]] Message explain_fen(std::string_view text);
[[nodiscard]] Message explain_move(const Position& position, std::string_view text,
                                   std::optional<Notation> notation = {});

}  // namespace xiangqi
