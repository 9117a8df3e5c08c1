// The text of reports about one game: headings, captions of boards and move lists.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

inline constexpr Sentence<Text> kGameNumber{"game-number", "game {number}"};
inline constexpr Sentence<Text, Text> kGameNumberAndName{"game-number-and-name",
                                                         "game {number} ({name})"};
inline constexpr Sentence<Text, Text> kFileAndGame{"file-and-game", "{file}, game {number}"};
inline constexpr Sentence<List<Message>> kPlaceOfFault{"place-of-fault", "{parts:commas}: "};
inline constexpr Sentence<Text> kQuotedMove{"quoted-move", "{move}"};
inline constexpr Sentence<Text> kPositionOfFault{"position-of-fault", "position: {fen}"};

// Labels and captions of boards.
inline constexpr Sentence<Side> kFilesOfSide{"files-of-side", "{side}'s files"};
inline constexpr Sentence<> kEmptyBoard{"empty-board", "An empty board"};
inline constexpr Sentence<> kUnplayableBoard{"unplayable-board", "No game can be played from here"};
inline constexpr Sentence<Side> kSideToMove{"side-to-move", "{side} to move"};
// A problem's side to move has entries of its own, because players have a set phrase for it (红先).
inline constexpr Sentence<> kProblemForRed{"problem-for-red", "Red to move"};
inline constexpr Sentence<> kProblemForBlack{"problem-for-black", "Black to move"};
inline constexpr Sentence<Message> kTurnInCheck{"turn-in-check", "{turn}, in check"};
inline constexpr Sentence<Reason, Result, Message> kEndingCaption{"ending-caption",
                                                                  "{reason}, {result}: {why}"};
inline constexpr Sentence<Message, Message> kRulingCaption{"ruling-caption", "{turn}; {ruling}"};
inline constexpr Sentence<Message, Text> kCaptionAndFen{"caption-and-fen", "{caption}. {fen}"};

// The lines of the move list that `replay` prints.
inline constexpr Sentence<Text> kTitleLine{"title-line", "Title: {text}"};
inline constexpr Sentence<Text> kEventLine{"event-line", "Event: {text}"};
inline constexpr Sentence<Text> kDateLine{"date-line", "Date: {text}"};
inline constexpr Sentence<Text> kRedLine{"red-line", "Red: {text}"};
inline constexpr Sentence<Text> kBlackLine{"black-line", "Black: {text}"};
inline constexpr Sentence<Text> kStartLine{"start-line", "Start: {fen}"};
inline constexpr Sentence<List<Message>> kRemarks{"remarks", "{remarks:commas}"};
inline constexpr Sentence<Piece> kTakes{"takes", "takes the {piece:kind}"};
inline constexpr Sentence<> kGivesCheck{"gives-check", "check"};
inline constexpr Sentence<Number> kVariationsNotShown{
    "variations-not-shown", "{count} variation not shown", "{count:commas} variations not shown"};
inline constexpr Sentence<Reason, Result, Message> kRulingLine{
    "ruling-line", "Ruling: {reason}, {result}. {why}. Play goes on."};
inline constexpr Sentence<Reason, Result, Message> kEndingLine{
    "ending-line", "Ending: {reason}, {result}. {why}."};
inline constexpr Sentence<Number> kStretchHeading{"stretch-heading",
                                                  "The stretch that is ruled on at ply {ply}:"};
inline constexpr Sentence<Number, Reason, Result, Message> kCxaDiffers{
    "cxa-differs",
    "The Chinese rules (--rules cxa) would decide otherwise at ply {ply}: {reason}, {result}. "
    "{why}."};
inline constexpr Sentence<Number, Number> kCxaPlaysOn{
    "cxa-plays-on",
    "The Chinese rules (--rules cxa) would decide otherwise at ply {ply}: play goes on, as they "
    "allow {limit} plies without a capture."};
inline constexpr Sentence<Number> kNoRepetition{
    "no-repetition",
    "No repetition is ruled on; that takes {times} occurrences of a position (--repetitions)."};
inline constexpr Sentence<Number, Number> kStoppedEarly{"stopped-early",
                                                        "Stopped after ply {ply} of {plies}."};
inline constexpr Sentence<Result> kResultLine{"result-line", "Result: {result}"};

}  // namespace xiangqi::msg
