// Messages about damaged files, whose bytes break the rules of their format.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// The frame for all damage: every other message in this file is used as its {damage} argument.
inline constexpr Sentence<Number, Message> kDamagedAt{
    "damaged-at", "the file is damaged at byte {offset}: {damage}"};
inline constexpr Sentence<Message> kDamageInInflatedBytes{"damage-in-inflated-bytes",
                                                          "{damage} (counting inflated bytes)"};

// A field that runs past the end of a truncated file.
inline constexpr Sentence<> kHeaderPastEnd{"header-past-end", "the header runs past the end"};
inline constexpr Sentence<> kTreePastEnd{"tree-past-end", "the tree runs past the end"};
inline constexpr Sentence<> kMovePastEnd{"move-past-end", "a move runs past the end"};
inline constexpr Sentence<> kMoveCountCutOff{"move-count-past-end",
                                             "the number of moves runs past the end"};
inline constexpr Sentence<> kMoveListPastEnd{"move-list-past-end",
                                             "the list of moves runs past the end"};
inline constexpr Sentence<> kCommentPastEnd{"comment-past-end", "a comment runs past the end"};
inline constexpr Sentence<> kCommentLengthPastEnd{"comment-length-past-end",
                                                  "a comment's length runs past the end"};
inline constexpr Sentence<> kCommentListPastEnd{"comment-list-past-end",
                                                "the list of comments runs past the end"};
inline constexpr Sentence<> kTextPastEnd{"text-past-end", "a text runs past the end"};
inline constexpr Sentence<> kTextLengthPastEnd{"text-length-past-end",
                                               "a text's length runs past the end"};
inline constexpr Sentence<> kGamePastEnd{"game-past-end", "a game runs past the end"};
inline constexpr Sentence<> kBoardPastEnd{"board-past-end", "the board runs past the end"};
inline constexpr Sentence<> kGameKindPastEnd{"game-kind-past-end",
                                             "the kind of game runs past the end"};
inline constexpr Sentence<> kMoveNumberPastEnd{"move-number-past-end",
                                               "the first move's number runs past the end"};
inline constexpr Sentence<> kResultPastEnd{"result-past-end", "the result runs past the end"};
inline constexpr Sentence<> kSidePastEnd{"side-past-end", "the side to move runs past the end"};
inline constexpr Sentence<> kDatePastEnd{"date-past-end", "a date runs past the end"};
inline constexpr Sentence<> kDirectoryPastEnd{"directory-past-end",
                                              "the directory runs past the end"};

// Damage in any format that stores moves as points.
inline constexpr Sentence<> kStoredPointOffBoard{"stored-point-off-board",
                                                 "a point is off the board"};
inline constexpr Sentence<Point> kTwoPiecesOnPoint{"two-pieces-on-point",
                                                   "two pieces stand on {point}"};
inline constexpr Sentence<> kBytesAfterMoves{"bytes-after-moves",
                                             "more bytes follow the last move"};
inline constexpr Sentence<> kBytesAfterGames{"bytes-after-games",
                                             "bytes that are no record follow the last game"};

// Damage in XQF and MXQ files.
inline constexpr Sentence<> kXqfBadHeader{"xqf-bad-header",
                                          "this is not the header of an XQF file"};
inline constexpr Sentence<> kXqfFirstMoveMissing{"xqf-first-move-missing",
                                                 "the first move is promised, but missing"};
inline constexpr Sentence<> kMxqBadHeader{"mxq-bad-header",
                                          "this is not the header of an MXQ file"};
inline constexpr Sentence<> kMxqBadMove{"mxq-bad-move", "a move is not of the form 7C-4C"};

// Damage in CCBridge's CBR and CBL files.
inline constexpr Sentence<> kCbrExpected{"cbr-expected", "a CCBridge record should begin here"};
inline constexpr Sentence<> kCbrUnknownPiece{"cbr-unknown-piece",
                                             "the board holds an unknown piece"};
inline constexpr Sentence<> kCblBadHeader{"cbl-bad-header",
                                          "this is not the header of a CCBridge library"};
inline constexpr Sentence<> kCblTooManyBlocks{"cbl-too-many-blocks",
                                              "the directory lists more blocks than there can be"};
inline constexpr Sentence<> kCblGameExceedsBlocks{
    "cbl-game-exceeds-blocks", "a game is larger than the blocks that the directory gives it"};
inline constexpr Sentence<> kCblGamesMissing{"cbl-games-missing",
                                             "it ends before all the games in its directory"};
inline constexpr Sentence<> kCblBadCompression{"cbl-bad-compression",
                                               "the compressed data is corrupt or cut short"};
inline constexpr Sentence<> kCblBytesAfterGames{"cbl-bytes-after-games",
                                                "more bytes follow the last game"};
inline constexpr Sentence<> kCblBadGameSize{"cbl-bad-game-size", "a game's size is impossible"};
inline constexpr Sentence<> kCblMoveWithoutParent{"cbl-move-without-parent",
                                                  "a move follows no other"};

// Damage in the XML formats, CBF and PFC.
inline constexpr Sentence<> kXmlHoldsNul{"xml-holds-nul", "the XML holds a NUL"};
inline constexpr Sentence<Text> kXmlBroken{"xml-broken", "the XML is broken: {words}"};
inline constexpr Sentence<> kCbfBadRoot{"cbf-bad-root", "the XML has no ChineseChessRecord"};
inline constexpr Sentence<> kCbfBadMove{"cbf-bad-move", "a move's value is not of the form 77-47"};
inline constexpr Sentence<> kCbfStartMissing{"cbf-start-missing",
                                             "the list does not begin with the start, 00-00"};
inline constexpr Sentence<> kCbfMoveAfterTree{"cbf-move-after-tree",
                                              "a move follows the end of the tree"};
inline constexpr Sentence<> kCbfMoveMissing{"cbf-move-missing", "the last move promises another"};
inline constexpr Sentence<> kPfcBadRoot{"pfc-bad-root", "the XML has no root element n"};
inline constexpr Sentence<> kPfcBadMove{"pfc-bad-move", "a move's m is not of the form h2e2"};

// Text formats that are cut short.
inline constexpr Sentence<> kDhtmlxqUnclosedBoard{
    "dhtmlxq-unclosed-board", "[DhtmlXQ] is never closed, so the text may be cut short"};
inline constexpr Sentence<> kDhtmlxqLengthWithoutMoves{
    "dhtmlxq-length-without-moves",
    "the board has a length but no moves; they may be in a script that was not saved"};
inline constexpr Sentence<> kDhtmlxqNoGame{"dhtmlxq-no-game",
                                           "these fields have neither moves nor a position"};
inline constexpr Sentence<> kJsonUnclosedArray{"json-unclosed-array",
                                               "the array of records is never closed"};
inline constexpr Sentence<> kWxfMovesMissing{
    "wxf-moves-missing", "START{{ and the moves are missing, so the file may be cut short"};

}  // namespace xiangqi::msg
