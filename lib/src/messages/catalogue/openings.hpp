// The messages that say why a table of openings is refused.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

inline constexpr Sentence<Number, Text> kEccoBadLine{
    "ecco-bad-line",
    "line {line} is not a row such as \"B05 | C2=5 | H8+7\", a name under a row, or an "
    "abbreviation: {text}"};
inline constexpr Sentence<Number, Text> kEccoBadMove{
    "ecco-bad-move",
    "on line {line}, \"{text}\" is not a possible move with its piece and file, such as C2=5"};
inline constexpr Sentence<Number> kEccoBadBrackets{
    "ecco-bad-brackets", "the brackets on line {line} are not of the form [X Y] or [X Y ~ Z]"};
inline constexpr Sentence<Number> kEccoOverlap{
    "ecco-overlap",
    "on line {line}, two different choices in one bracket share a move; write two rows"};
inline constexpr Sentence<Number, Text> kEccoUndefined{
    "ecco-undefined", "line {line} uses {name}, which no line above it defines"};
inline constexpr Sentence<Number, Text> kEccoTwice{"ecco-twice",
                                                   "line {line} defines {name} a second time"};
inline constexpr Sentence<Number, Number> kEccoBadPlies{
    "ecco-bad-plies", "the plies on line {line} must be a number from 1 to {limit}"};
inline constexpr Sentence<Number> kEccoTooLong{
    "ecco-too-long", "line {line} has too many moves, once its abbreviations are written out"};
inline constexpr Sentence<Number, Number> kEccoTooMany{
    "ecco-too-many", "at line {line} the table has more than {limit:commas} patterns"};
inline constexpr Sentence<Number> kEccoBadBytes{
    "ecco-bad-bytes", "line {line} is not readable text; save the table in UTF-8"};
inline constexpr Sentence<> kEccoAsInput{
    "ecco-as-input", "this is a table of openings and holds no games; give it with --table"};
inline constexpr Sentence<> kEccoEmpty{"ecco-empty", "the table has no openings"};

}  // namespace xiangqi::msg
