// Why a game is not written, and what is lost in writing it whatever the format.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// Why a game is not written.
inline constexpr Sentence<Text, Message> kUnwritable{"unwritable",
                                                     "it cannot be written as {format}: {reason}"};
inline constexpr Sentence<> kUnwritableStart{"unwritable-start",
                                             "the game has no position to start from"};
inline constexpr Sentence<Number> kUnwritableMove{"unwritable-move",
                                                  "the game has a bad move at ply {ply}"};
inline constexpr Sentence<> kUnwritableMainLine{
    "unwritable-main-line", "the game has an error that may concern its main line"};
inline constexpr Sentence<Number> kUnwritableLines{
    "unwritable-lines",
    "its lines would take more than {size} MB; --to positions has each move once"};

// Losses that do not depend on one format. The others are in losses.hpp.
inline constexpr Sentence<> kLostChosenNotation{
    "lost-chosen-notation", "the chosen notation, since a broken game keeps its own"};
inline constexpr Sentence<> kLostSecondResult{"lost-second-result",
                                              "the second of two different results"};
inline constexpr Sentence<Text> kLostInEncoding{"lost-in-encoding",
                                                "characters that {encoding} lacks (written as ?)"};

}  // namespace xiangqi::msg
