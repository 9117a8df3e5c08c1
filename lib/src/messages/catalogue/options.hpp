// The messages for options that make no sense or do not go together. They name the command line's
// flags.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// Wrong options for writing games.
inline constexpr Sentence<> kExcelNeedsCsv{"excel-needs-csv",
                                           "--for excel applies only to CSV, so leave out --to"};
inline constexpr Sentence<> kExcelNeedsUtf8{
    "excel-needs-utf8", "--for excel writes UTF-8, so leave out --output-encoding"};
inline constexpr Sentence<Text> kFormatHasOwnEncoding{
    "format-has-own-encoding",
    "{format} has an encoding of its own, so leave out --output-encoding"};
inline constexpr Sentence<> kProgramNeedsPgn{"program-needs-pgn",
                                             "--for with that program applies only to PGN"};
inline constexpr Sentence<> kProgramNeedsOldNotation{
    "program-needs-old-notation",
    "that program reads only the notations chinese, chinese-traditional, wxf and iccs"};
inline constexpr Sentence<> kProgramNeedsSan{
    "program-needs-san", "that program reads only san, so leave out --notation"};
inline constexpr Sentence<> kKeepNeedsPgnOrJson{
    "keep-needs-pgn-or-json",
    "--on-error keep needs PGN or JSON Lines, without --for, as no other file can hold a bad move"};
inline constexpr Sentence<> kProgramNeedsOldEncoding{
    "program-needs-old-encoding", "that program reads only the encodings gbk and big5"};
inline constexpr Sentence<> kProgramLacksEncoding{"program-lacks-encoding",
                                                  "that program cannot read this encoding"};

inline constexpr Sentence<> kOneKindOfPage{
    "one-kind-of-page", "a page is a book, a handout or a quiz, so choose only one"};

inline constexpr Sentence<Text> kNotGameNumbers{
    "not-game-numbers", "\"{text}\" is not a game's number from 1, or a list such as 1-10,15"};
inline constexpr Sentence<> kNothingToMark{
    "nothing-to-mark",
    "a mark needs a test of a position, an opening, material, pieces or comments"};
inline constexpr Sentence<> kNothingToReplace{"nothing-to-replace", "the text to replace is empty"};
inline constexpr Sentence<> kOpponentNeedsPlayer{
    "opponent-needs-player", "counting by opponent needs one player to be named"};
inline constexpr Sentence<Number, Number> kCrosstableTooLarge{
    "crosstable-too-large",
    "a crosstable has room for {most} players, and there are {number:commas}; select one event "
    "first"};

// Wrong arguments for the tests of a filter. `kWrongTest` takes one of the `kTest` messages as
// {why}, and adds examples.
inline constexpr Sentence<Message, List<Text>> kWrongTest{"wrong-test",
                                                          "{why}; a right one is {examples:or}"};
inline constexpr Sentence<Text> kTestNotDate{"test-not-date", "\"{text}\" is not a date"};
inline constexpr Sentence<Text, Message> kTestHasBadMove{"test-has-bad-move", "{move}: {why}"};
inline constexpr Sentence<> kTestNotOneGame{"test-not-one-game",
                                            "these are not the moves of one game"};
inline constexpr Sentence<> kTestLacksTagName{"test-lacks-tag-name", "the tag has no name"};
inline constexpr Sentence<Number> kTestNotPlies{"test-not-plies",
                                                "{number} is not a number of plies"};
inline constexpr Sentence<Text> kTestNotEcco{
    "test-not-ecco", "\"{text}\" is not a code from A00 to E99, or a rising range of them"};
inline constexpr Sentence<Text> kTestNotPiecesInAreas{
    "test-not-pieces-in-areas", "\"{text}\" is not a FEN letter or _ followed by an area"};
inline constexpr Sentence<> kTestLacksText{"test-lacks-text", "there is no text to look for"};
inline constexpr Sentence<Text> kTestNotMaterial{
    "test-not-material", "\"{text}\" is not two sides' pieces (K A B N R C P) joined by v"};

inline constexpr Sentence<> kSideNeedsPlayer{
    "side-needs-player", "--side needs a --player, as in --player 胡荣华 --side black"};
inline constexpr Sentence<> kResultNeedsPlayer{
    "result-needs-player",
    "--result win and loss need a --player, as in --player 胡荣华 --result loss"};

}  // namespace xiangqi::msg
