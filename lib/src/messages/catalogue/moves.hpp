// The messages that say why a move is refused, and what change would make its line legal.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// A move that breaks a rule of the game.
inline constexpr Sentence<Side> kMoveAfterCheckmate{
    "move-after-checkmate", "the game is over: {side} is checkmated and has no legal move"};
inline constexpr Sentence<Side> kMoveAfterStalemate{
    "move-after-stalemate", "the game is over: {side} is stalemated and has no legal move"};
inline constexpr Sentence<Side> kNoSuchPiece{"no-such-piece", "{side} has no such piece"};
inline constexpr Sentence<Point> kEmptyPoint{"empty-point", "there is no piece on {point}"};
inline constexpr Sentence<Side, Point, Piece> kOpponentsPiece{
    "opponents-piece", "it is {side}'s move, but {point} holds {piece}"};
inline constexpr Sentence<PlacedPiece> kOffBoard{"off-board", "{piece} would leave the board"};
inline constexpr Sentence<PlacedPiece, Point, Message> kWrongShape{
    "wrong-shape", "{piece} cannot go to {to}: {rule}"};
inline constexpr Sentence<PlacedPiece, Message> kWrongDirection{
    "wrong-direction", "{piece} cannot move that way: {rule}"};
inline constexpr Sentence<> kHowAGeneralMoves{"how-a-general-moves",
                                              "a general moves one point along a file or rank"};
inline constexpr Sentence<> kHowAnAdvisorMoves{"how-an-advisor-moves",
                                               "an advisor moves one point diagonally"};
inline constexpr Sentence<> kHowAnElephantMoves{"how-an-elephant-moves",
                                                "an elephant moves exactly two points diagonally"};
inline constexpr Sentence<> kHowAHorseMoves{
    "how-a-horse-moves", "a horse moves one point straight, then one diagonally outwards"};
inline constexpr Sentence<> kHowAChariotMoves{
    "how-a-chariot-moves", "a chariot moves along a file or rank, to another point"};
inline constexpr Sentence<> kHowACannonMoves{
    "how-a-cannon-moves", "a cannon moves along a file or rank, to another point"};
inline constexpr Sentence<> kHowASoldierMoves{
    "how-a-soldier-moves", "a soldier moves one point forward, or sideways once across the river"};
inline constexpr Sentence<PlacedPiece, Point> kLeavesPalace{
    "leaves-palace", "{piece} may not leave the palace for {to}"};
inline constexpr Sentence<PlacedPiece, Point> kCrossesRiver{
    "crosses-river", "{piece} may not cross the river to {to}"};
inline constexpr Sentence<PlacedPiece> kSidewaysBeforeRiver{
    "sideways-before-river", "{piece} may not step sideways before it has crossed the river"};
inline constexpr Sentence<PlacedPiece, Point, Side, Kind> kOwnPiece{
    "own-piece", "{piece} cannot go to {to}, where {side}'s own {kind} stands"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kHorseLeg{
    "horse-leg", "{piece} has its leg blocked by {obstacle}"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kElephantEye{
    "elephant-eye", "{piece} has its eye blocked by {obstacle}"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kNoScreen{
    "no-screen", "{piece} needs exactly one screen to capture {target}, and has none"};
inline constexpr Sentence<PlacedPiece, PlacedPiece, Number, List<PlacedPiece>> kSeveralScreens{
    "several-screens",
    "{piece} needs exactly one screen to capture {target}, and has {number}: {screens:and}"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kPathBlocked{
    "path-blocked", "{piece} is blocked by {obstacle}"};
inline constexpr Sentence<PlacedPiece, Point, Side, PlacedPiece> kStaysInCheck{
    "stays-in-check", "moving {piece} to {to} leaves {side}'s general in check from {checker}"};
inline constexpr Sentence<PlacedPiece, Point, Side, PlacedPiece> kMovesIntoCheck{
    "moves-into-check", "moving {piece} to {to} puts {side}'s general in check from {checker}"};
inline constexpr Sentence<PlacedPiece, Point> kGeneralsFace{
    "generals-face",
    "moving {piece} to {to} leaves the generals facing each other on an open file"};

// A written move that fits no piece on the board, or that fits several.
inline constexpr Sentence<> kStartsOffBoard{"starts-off-board", "the move starts off the board"};
inline constexpr Sentence<Side, Kind> kNoneOfKindLeft{"none-of-kind-left",
                                                      "{side} has no {kind} left"};
inline constexpr Sentence<Side, Kind, List<Point>> kNoPieceThere{
    "no-piece-there", "{side} has no {kind} there, only on {points:and}"};
inline constexpr Sentence<Side, Kind, Number, List<Message>> kNoPieceOnFile{
    "no-piece-on-file", "{side} has no {kind} on file {file}, only on {points:and}"};
inline constexpr Sentence<Side, Kind, List<Message>> kNoTandemPiece{
    "no-tandem-piece", "{side} has no such {kind} among several on one file, only on {points:and}"};
inline constexpr Sentence<Side, Kind, Number, List<Message>> kNoTandemPieceOnFile{
    "no-tandem-piece-on-file",
    "{side} has no such {kind} among several on file {file}, only on {points:and}"};
inline constexpr Sentence<Point, Number> kPointWithFile{"point-with-file", "{point} (file {file})"};
inline constexpr Sentence<List<Message>> kAmbiguousMove{"ambiguous-move",
                                                        "it could be {candidates:or}"};
inline constexpr Sentence<PlacedPiece, Move> kCandidate{"candidate", "{piece} ({move})"};
inline constexpr Sentence<Message, Move> kAmbiguitySettled{
    "ambiguity-settled", "{ambiguity}; only {move} fits the later moves"};
inline constexpr Sentence<Message> kAmbiguityUnsettled{
    "ambiguity-unsettled", "{ambiguity}, and the later moves do not settle it"};
inline constexpr Sentence<Message> kAmbiguityDeadEnd{
    "ambiguity-dead-end", "{ambiguity}, and each leads to an illegal move later"};

// Text that cannot be read as a move at all.
inline constexpr Sentence<> kNotAMove{"not-a-move", "this is not a move"};
inline constexpr Sentence<> kOtherNotation{
    "other-notation", "this move is not in the notation that the game is read in"};
inline constexpr Sentence<> kUnreadableText{
    "unreadable-text",
    "this is not a move, a move number or a result; a comment belongs in {{braces}}"};
inline constexpr Sentence<> kMovesWithoutEnd{
    "moves-without-end", "the moves end without }}END, so the file may be cut short"};
inline constexpr Sentence<> kUnclosedComment{"unclosed-comment", "this comment is never closed"};
inline constexpr Sentence<> kUnclosedParenthesis{"unclosed-parenthesis",
                                                 "this parenthesis is never closed"};
inline constexpr Sentence<> kVariationWithoutMove{"variation-without-move",
                                                  "this variation follows no move"};
inline constexpr Sentence<> kClosesNothing{"closes-nothing", "this closes nothing"};
inline constexpr Sentence<> kBrokenTag{"broken-tag",
                                       "this is not a whole tag, such as [Red \"name\"]"};

// Phrases that say where in the game a bad move is.
inline constexpr Sentence<Number, Side> kTurn{"turn", "move {number} ({side})"};
inline constexpr Sentence<Message> kInVariationAtStart{"in-variation-at-start",
                                                       "{fault}, in the variation at the start"};
inline constexpr Sentence<Message, List<SpelledMove>> kInVariation{
    "in-variation", "{fault}, in the variation after {moves:spaces}"};
inline constexpr Sentence<Message, List<SpelledMove>> kInDeepVariation{
    "in-deep-variation", "{fault}, in the variation after ... {moves:spaces}"};
inline constexpr Sentence<Number> kFaultsNotListed{
    "faults-not-listed", "bad moves in {count:commas} further variation are not listed",
    "bad moves in {count:commas} further variations are not listed"};

// Advice that follows the message of a bad move: the slip that would explain it, or else the moves
// that the piece does have.
inline constexpr Sentence<Message, Message> kFaultWithAdvice{"fault-with-advice",
                                                             "{fault}; {advice}"};
inline constexpr Sentence<Message, SpelledMove> kDoubledMove{
    "doubled-move", "the rest is legal if {turn}, {move}, was written twice"};
inline constexpr Sentence<Message, SpelledMove> kDoubledPair{
    "doubled-pair", "the rest is legal if {turn}, {move}, and its reply were written twice"};
inline constexpr Sentence<Message, List<SpelledMove>> kMissingMove{
    "missing-move", "the rest is legal if {turn} is missing and was {moves:or}"};
inline constexpr Sentence<Message, List<SpelledMove>> kMissingMoveOfMany{
    "missing-move-of-many", "the rest is legal if {turn} is missing, such as {moves:or}"};
inline constexpr Sentence<Message, SpelledMove, Message, SpelledMove> kMovesChangePlaces{
    "moves-change-places",
    "the rest is legal if {turn}, {first}, and {later}, {second}, change places"};
inline constexpr Sentence<Side> kOtherSideFirst{"other-side-first",
                                                "the rest is legal if {side} moves first"};
inline constexpr Sentence<Message> kApartFromLaterSlips{"apart-from-later-slips",
                                                        "apart from a later slip, {advice}"};
inline constexpr Sentence<List<SpelledMove>> kMovesOfPiece{"moves-of-piece",
                                                           "the legal moves are {moves:and}"};
inline constexpr Sentence<Message, List<SpelledMove>> kSlipInGame{
    "slip-in-game", "the rest of the game is legal if {turn} is {moves:or}"};
inline constexpr Sentence<Message, List<SpelledMove>> kSlipInVariation{
    "slip-in-variation", "the rest of the variation is legal if {turn} is {moves:or}"};
inline constexpr Sentence<Message, List<SpelledMove>> kOtherSlip{"other-slip",
                                                                 "or if {turn} is {moves:or}"};

}  // namespace xiangqi::msg
