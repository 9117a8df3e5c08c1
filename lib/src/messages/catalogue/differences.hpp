// What `diff` finds missing from a game's copy.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

inline constexpr Sentence<> kMissingGame{"missing-game", "the game is missing"};
inline constexpr Sentence<Message, Text> kMissingMainLine{
    "missing-main-line", "the main line is missing from {turn} on: {moves}"};
inline constexpr Sentence<Message, Text> kMissingVariation{
    "missing-variation", "a variation is missing from {turn} on: {moves}"};
inline constexpr Sentence<Text> kMissingOpeningComment{"missing-opening-comment",
                                                       "the opening comment is missing: {text}"};
inline constexpr Sentence<Message, Text> kMissingComment{
    "missing-comment", "the comment on {turn} is missing: {text}"};
inline constexpr Sentence<Text, Message> kMissingGlyph{"missing-glyph",
                                                       "the glyph {glyph} on {turn} is missing"};
inline constexpr Sentence<Text, Text> kMissingTag{"missing-tag",
                                                  "a value of the tag {name} is missing: {value}"};

}  // namespace xiangqi::msg
