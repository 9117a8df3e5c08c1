// The private contents of a `Message`, for the code that turns a message into text, JSON or bytes.
#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "messages/sentence.hpp"

namespace xiangqi::detail {

// NOLINTBEGIN(misc-no-recursion): messages nest only as deep as the catalogue's entries do.
/// The value for one placeholder of a message. It may be another message, or a list of values.
struct Argument {
  std::variant<Number, std::string, Side, Kind, Piece, Point, Move, PlacedPiece, SpelledMove,
               QuotedMove, Result, Reason, Notation, Message, std::vector<Argument>>
      value;
  friend bool operator==(const Argument& a, const Argument& b) { return a.value == b.value; }
};
// NOLINTEND(misc-no-recursion)

/// The wording of a message that was deserialised, and so cannot point into the catalogue.
struct OwnWording {
  std::string id;
  std::string english;
  std::string english_for_one;
  Wording wording;  ///< Its string views point into the strings above.

  /// Sets `wording` from the strings.
  void parse() { wording = parse_wording(id, english, english_for_one); }
};

/// The values for all the placeholders of one message, and how its points are shown.
struct Arguments {
  std::vector<Argument> values;  ///< In the order of `Wording::names`.
  /// Points are shown with ranks 1-10, and not 0-9.
  bool ranks_from_one = false;
  /// Keeps the wording of a deserialised message alive. Null for a message from the catalogue.
  std::shared_ptr<const OwnWording> own_wording{};
};

/// Gives the library access to the private members of `Message`.
struct MessageAccess {
  static Message make(const Wording* wording, std::shared_ptr<const Arguments> arguments) {
    Message message;
    message.wording_ = wording;
    message.arguments_ = std::move(arguments);
    return message;
  }
  /// The message's entry in the catalogue; null for an empty message.
  static const Wording* wording(const Message& message) { return message.wording_; }
  static const Arguments& arguments(const Message& message) {
    static const Arguments none;
    return message.arguments_ ? *message.arguments_ : none;
  }
};

}  // namespace xiangqi::detail
