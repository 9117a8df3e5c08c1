// The messages that say why a FEN cannot be read, or why an arrangement of pieces is not a valid
// position.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

inline constexpr Sentence<Message> kFenUnreadable{"fen-unreadable",
                                                  "the FEN cannot be read: {why}"};
inline constexpr Sentence<> kFenEmpty{"fen-empty", "the FEN is empty"};
inline constexpr Sentence<Number> kFenRankCount{"fen-rank-count",
                                                "the board has {count:commas} rank instead of 10",
                                                "the board has {count:commas} ranks instead of 10"};
inline constexpr Sentence<Number, Side, Text, Number> kFenRankLength{
    "fen-rank-length",
    "rank {rank} ({side}'s half), \"{text}\", has {count:commas} point instead of 9",
    "rank {rank} ({side}'s half), \"{text}\", has {count:commas} points instead of 9"};
inline constexpr Sentence<Text, Point, Side> kFenBadLetter{
    "fen-bad-letter",
    "\"{text}\" on {point} is no {side} piece; the letters are K A B N R C P, lower case for "
    "Black"};
inline constexpr Sentence<Text, Point> kFenBadSign{
    "fen-bad-sign",
    "\"{text}\" on {point} is no piece; the letters are K A B N R C P, lower case for Black"};
inline constexpr Sentence<Text, Point> kFenColourUnknown{
    "fen-colour-unknown",
    "nothing shows whether \"{text}\" on {point} is Red's or Black's; write the pieces as K A B N "
    "R C P, lower case for Black"};
inline constexpr Sentence<Text, Number, Side> kFenBadLetterPastEdge{
    "fen-bad-letter-past-edge",
    "\"{text}\" in rank {rank} is no {side} piece; the letters are K A B N R C P, lower case for "
    "Black"};
inline constexpr Sentence<Text, Number> kFenBadSignPastEdge{
    "fen-bad-sign-past-edge",
    "\"{text}\" in rank {rank} is no piece; the letters are K A B N R C P, lower case for Black"};
inline constexpr Sentence<Text> kFenBadSide{
    "fen-bad-side", "the side to move is \"{text}\"; it must be w (Red) or b (Black)"};
inline constexpr Sentence<Text> kFenBadCounter{
    "fen-bad-counter", "the counter \"{text}\" is not a number of up to nine digits"};
inline constexpr Sentence<Text> kFenExtraField{"fen-extra-field",
                                               "\"{text}\" follows the move number"};

inline constexpr Sentence<Message> kImpossiblePosition{
    "impossible-position", "no game can be played from this position: {why}"};
inline constexpr Sentence<> kBoardUpsideDown{
    "board-upside-down",
    "the board is upside down, with Red at the top; turn it round, which in a FEN means writing "
    "the board backwards"};
inline constexpr Sentence<Side> kNoGeneral{"no-general", "{side} has no general"};
inline constexpr Sentence<Side, Number, List<Point>> kSeveralGenerals{
    "several-generals", "{side} has {number} generals, on {points:and}"};
inline constexpr Sentence<PlacedPiece> kGeneralOutsidePalace{"general-outside-palace",
                                                             "{general} is outside its palace"};
inline constexpr Sentence<Point, Point> kGeneralsFacing{
    "generals-facing",
    "Red's general on {red} and Black's on {black} face each other on an open file"};
inline constexpr Sentence<PlacedPiece, PlacedPiece, Side> kWaitingSideInCheck{
    "waiting-side-in-check", "{general} is in check from {checker}, but it is {side}'s move"};

inline constexpr Sentence<Message> kUnreachablePosition{"unreachable-position",
                                                        "no game leads to this position: {why}"};
inline constexpr Sentence<Side, Number, Kind, List<Point>, Number> kTooManyPieces{
    "too-many-pieces",
    "{side} has {number} {kind:plural}, on {points:and}; a side has at most {most}"};
inline constexpr Sentence<PlacedPiece> kUnreachablePoint{
    "unreachable-point", "{piece} stands on a point that it can never reach"};
inline constexpr Sentence<Side, Point, Point> kDoubledSoldiers{
    "doubled-soldiers",
    "{side}'s soldiers on {rear} and {front} share a file before crossing the river"};

inline constexpr Sentence<> kTitleCard{"title-card",
                                       "the board is empty: this is a title card, not a game"};
inline constexpr Sentence<Message> kDrawnAsItStands{
    "drawn-as-it-stands", "this is drawn as it stands, although no game has this position: {why}"};
inline constexpr Sentence<Side, Side> kDrawnWithOtherSide{
    "drawn-with-other-side",
    "it cannot be {side}'s move while {checked} is in check, so this is drawn with {checked} to "
    "move"};

}  // namespace xiangqi::msg
