// How a message is declared and made. Each one is an entry in a file of catalogue/:
//
//   inline constexpr Sentence<PlacedPiece, Point> kCrossesRiver{
//       "crosses-river", "{piece} may not cross the river to {to}"};
//
// and `msg::kCrossesRiver(elephant, to)` makes a `Message`, which holds the values and no words.
// The types are those of the placeholders, in the order in which each first appears.
//
// An entry is a whole sentence or clause, so that a translation can reorder it. It may take another
// as an argument, but never a loose word: two wordings are two entries.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/message.hpp"
#include "xiangqi/notation.hpp"
#include "xiangqi/translation.hpp"

namespace xiangqi {

enum class Result : std::uint8_t;
enum class Reason : std::uint8_t;

// The types of arguments, with the styles that a placeholder may ask for after a colon. There are
// also Side, Piece, Point, Move, Result, Reason, Notation, Message, and Kind ({kind:plural}).
// docs/translating.md has the further styles that translations use.

using detail::Number;

/// What is the same in any language: a quotation from the record, or a name such as "gbk".
using Text = std::string_view;

/// "Red's cannon on h2", or "the cannon on h2".
struct PlacedPiece {
  Piece piece;
  Point point;
  bool side_is_understood = false;
  /// Like pieces ahead of it and behind it on its file, for languages that name a piece by its
  /// file.
  std::uint8_t ahead = 0;
  std::uint8_t behind = 0;
  friend bool operator==(const PlacedPiece&, const PlacedPiece&) = default;
};

/// A move in the record's own notation.
struct SpelledMove {
  Move move;
  std::string text;
  std::optional<Setup> before{};  ///< With this, a page can show it in another notation.
  friend bool operator==(const SpelledMove& a, const SpelledMove& b) {
    return a.move == b.move && a.text == b.text;
  }
};
/// A quotation of a move from the record. In JSON it is only its text.
struct WrittenMove : SpelledMove {};

/// {points:and} and {points:or} end in that word; {parts:commas}, {clauses:semicolons} and
/// {moves:spaces} have none.
template <class Item>
using List = std::vector<Item>;

template <class... Values>
class Sentence {
 public:
  consteval Sentence(std::string_view id, std::string_view english) : Sentence(id, {}, english) {}
  /// With a wording for when the argument {count} is 1, and one for any other number.
  consteval Sentence(std::string_view id, std::string_view for_one, std::string_view english)
      : wording_(detail::parse_wording(id, english, for_one)) {
    if (wording_.name_count != sizeof...(Values)) detail::each_placeholder_needs_one_type();
  }

  [[nodiscard]] Message operator()(const Values&... values) const {
    detail::MessageBuilder builder(wording_);
    (builder.add(values), ...);
    return builder.finish();
  }
  [[nodiscard]] constexpr std::string_view id() const { return wording_.id; }
  [[nodiscard]] constexpr const detail::Wording& wording() const { return wording_; }

 private:
  detail::Wording wording_;
};

/// The same message with ranks 1-10 in all its points and moves, if `from_one`, as some notations
/// count them. The messages inside it follow.
[[nodiscard]] Message with_ranks(const Message& message, bool from_one);
/// Whether it, or a message inside it, has ranks 1-10.
[[nodiscard]] bool has_ranks_from_one(const Message& message);

}  // namespace xiangqi
