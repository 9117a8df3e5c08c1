// The messages that say what `repair` changed, and why it left a fault alone.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// The description of each kind of repair that was made.
inline constexpr Sentence<Message, SpelledMove, QuotedMove> kRepairedCharacter{
    "repaired-character", "{turn}, {move}, was written as {written}"};
inline constexpr Sentence<Message, QuotedMove> kRepairedDoubledMove{
    "repaired-doubled-move", "{turn}, {written}, was written twice"};
inline constexpr Sentence<Message, QuotedMove, QuotedMove> kRepairedDoubledPair{
    "repaired-doubled-pair", "{turn}, {written}, and its reply, {reply}, were written twice"};
inline constexpr Sentence<Message, SpelledMove> kRepairedMissingMove{"repaired-missing-move",
                                                                     "{turn}, {move}, was missing"};
inline constexpr Sentence<Message, QuotedMove, Message, QuotedMove> kRepairedExchange{
    "repaired-exchange", "{turn}, {first}, and {later}, {second}, had changed places"};
inline constexpr Sentence<Side, Side> kRepairedSide{
    "repaired-side", "{side} is to move at the start, where the record had {written}"};
inline constexpr Sentence<Result> kRepairedMissingResult{
    "repaired-missing-result", "the game ends in mate, and its result, {result}, was missing"};
inline constexpr Sentence<Result, Text> kRepairedWrongResult{
    "repaired-wrong-result",
    "the game ends in mate, so its result is {result}, where the record had {written}"};
inline constexpr Sentence<Message> kRepairedInVariation{"repaired-in-variation",
                                                        "in a variation, {repair}"};

// Comments that are written into a record.
inline constexpr Sentence<Message> kCommentRepaired{"comment-repaired", "Repaired: {repair}"};
inline constexpr Sentence<Message> kCommentGuessed{"comment-guessed",
                                                   "Repaired by a guess: {repair}"};
inline constexpr Sentence<Message> kCommentChosen{"comment-chosen", "Repaired by choice: {repair}"};
inline constexpr Sentence<> kCommentCut{"comment-cut", "Cut at a bad move:"};
inline constexpr Sentence<Text> kCommentRecordedResult{"comment-recorded-result",
                                                       "Recorded result: {written}"};

// The labels of the moves that a person can choose among to repair a line.
inline constexpr Sentence<Message, SpelledMove> kCandidateMove{"candidate-move", "{turn}: {move}"};
inline constexpr Sentence<Message, SpelledMove> kCandidateMissingMove{"candidate-missing-move",
                                                                      "{turn}: add {move}"};

// The reasons why a fault was not repaired. One of these is appended to the message of the fault.
inline constexpr Sentence<> kRepairUnsure{
    "repair-unsure", "no repair is certain, and --guess would take the likeliest"};
inline constexpr Sentence<> kRepairFindsBranches{
    "repair-finds-branches",
    "the move numbers or headings show branches or columns that were read as one line, which is "
    "not repaired"};
inline constexpr Sentence<> kRepairNeedsPair{
    "repair-needs-pair", "most likely a move of each side is missing, which is not repaired"};

}  // namespace xiangqi::msg
