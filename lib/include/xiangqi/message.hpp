// The library's messages, which are kept as data so that they can be shown in any language.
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
/// Parses a name that `name` returns, or the name of a locale such as "zh_TW.UTF-8" or "vi-VN".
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
  /// Makes an empty message, whose text is empty.
  Message() = default;

  [[nodiscard]] bool empty() const { return wording_ == nullptr; }
  /// The message's id, such as "horse-leg". Ids are more specific than the codes of diagnostics.
  /// The view never expires.
  [[nodiscard]] std::string_view id() const;
  /// The message in words. Throws `std::out_of_range` for a language that does not exist.
  [[nodiscard]] std::string text(Language language = Language::kEnglish) const;
  /// The message's arguments by name, as a JSON object. docs/library.md gives the form of each
  /// type.
  [[nodiscard]] std::string arguments_json() const;
  /// Each point that the message names, once and in order. These are the points to mark on a board.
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

// These functions give a refusal as a `Message`. `explain_refusal` corresponds to `describe`. The
// others say why `Position::from`, `parse_fen` and `parse_move` refuse their argument, and return
// an empty message if the argument is accepted. Without a notation, `explain_move` corresponds to
// `parse_any_move`.
[[nodiscard]] Message explain_refusal(const Position& position, const Refusal& refusal);
[[nodiscard]] Message explain_setup(const Setup& setup);
[[nodiscard]] Message explain_fen(std::string_view text);
[[nodiscard]] Message explain_move(const Position& position, std::string_view text,
                                   std::optional<Notation> notation = {});

}  // namespace xiangqi
