// The messages folder holds everything that the library says to a user. A message is kept as data,
// an id with typed arguments, and becomes text only when it is shown. catalogue/ declares every
// message with its English text, translations.hpp finds the other languages, wording.cpp makes the
// text, json.cpp gives the arguments to scripts, and failure.hpp carries a message in an exception.
//
// Each message is declared as a `Sentence` in a file of catalogue/:
//
//   inline constexpr Sentence<PlacedPiece, Point> kCrossesRiver{
//       "crosses-river", "{piece} may not cross the river to {to}"};
//
// `msg::kCrossesRiver(elephant, to)` then makes a `Message`, which holds the values and no words.
// The template arguments are the types of the placeholders, in the order in which each placeholder
// first appears.
//
// An entry is a whole sentence or clause, so that a translation can reorder it. An entry may take
// another message as an argument, but never a loose word: two wordings need two entries.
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

/// Text that is not translated: a quotation from the record, or a name such as "gbk".
using Text = std::string_view;

/// A piece on a point. It is worded as "Red's cannon on h2", or as "the cannon on h2" if
/// `side_is_understood`.
struct PlacedPiece {
  Piece piece;
  Point point;
  bool side_is_understood = false;
  /// How many pieces of the same side and kind stand ahead of this piece on its file, and how many
  /// behind it. Some languages name a piece by its file, and then need "front" or "rear".
  std::uint8_t ahead = 0;
  std::uint8_t behind = 0;
  friend bool operator==(const PlacedPiece&, const PlacedPiece&) = default;
};

/// A move in the record's own notation.
struct SpelledMove {
  Move move;
  std::string text;
  /// The position before the move. If it is set, a web page can show the move in another notation.
  std::optional<Setup> before{};
  friend bool operator==(const SpelledMove& a, const SpelledMove& b) {
    return a.move == b.move && a.text == b.text;
  }
};
/// A quotation of a move from the record. In JSON it is only its text.
struct QuotedMove : SpelledMove {};

/// A list as an argument. The placeholder's style says how the items are joined: {points:and} and
/// {points:or} put that word before the last item, and {parts:commas}, {clauses:semicolons} and
/// {moves:spaces} use no word.
template <class Item>
using List = std::vector<Item>;

/// An entry of the catalogue. Calling it with a value for each placeholder makes a `Message`.
template <class... Values>
class Sentence {
 public:
  consteval Sentence(std::string_view id, std::string_view english) : Sentence(id, {}, english) {}
  /// For an entry with a plural: `for_one` is the text when the argument {count} is 1, and
  /// `english` is the text for any other number.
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

/// A copy of the message whose points and moves are shown with ranks 1-10 if `from_one`, as some
/// notations count them, and otherwise with ranks 0-9. Nested messages inherit ranks 1-10.
[[nodiscard]] Message with_ranks(const Message& message, bool from_one);
/// Whether the message, or any message nested in it, shows ranks 1-10.
[[nodiscard]] bool has_ranks_from_one(const Message& message);

}  // namespace xiangqi
