// What a format cannot hold. Each loss names a thing, and is listed after "lost in 3 games:".
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// Lost parts of a game.
inline constexpr Sentence<> kLostVariations{"lost-variations", "variations"};
inline constexpr Sentence<> kLostComments{"lost-comments", "comments"};
inline constexpr Sentence<> kLostMoves{"lost-moves", "the moves"};
inline constexpr Sentence<> kLostStart{"lost-start", "the start position"};
inline constexpr Sentence<> kLostResult{"lost-result", "the result"};
inline constexpr Sentence<> kLostGlyphs{"lost-glyphs", "glyphs such as ! and ?"};
inline constexpr Sentence<> kLostCommentPlace{"lost-comment-place",
                                              "the place of a comment before its move"};
inline constexpr Sentence<> kLostCounters{"lost-counters", "the FEN's move counters"};

// Lost tags.
inline constexpr Sentence<Text> kLostTag{"lost-tag", "the tag {tag}"};
inline constexpr Sentence<> kLostFurtherTags{"lost-further-tags", "further tags"};

// Characters that are lost or replaced.
inline constexpr Sentence<> kLostCharactersOfFormat{"lost-characters-of-format",
                                                    "characters that the format lacks"};
inline constexpr Sentence<> kLostSimplified{
    "lost-simplified", "simplified characters (written as traditional ones for Big5)"};
inline constexpr Sentence<> kLostControlCharacters{"lost-control-characters", "control characters"};
inline constexpr Sentence<> kLostWxfMarks{"lost-wxf-marks",
                                          "the characters ; {{ }} and line breaks in tags"};
inline constexpr Sentence<> kLostDhtmlxqMarks{
    "lost-dhtmlxq-marks",
    "the exact text of ||, [DhtmlXQ or a line break in a tag (a space was added)"};

// Losses in PGN that is written for XQWizard or CCBridge.
inline constexpr Sentence<> kLostLineLayout{"lost-line-layout",
                                            "the layout of long comment lines (broken to fit)"};
inline constexpr Sentence<> kLostStraightQuotes{"lost-straight-quotes",
                                                "straight quotes in tags (written as ”)"};
inline constexpr Sentence<> kLostDoubledBackslashes{
    "lost-doubled-backslashes", "doubled backslashes in tags (written as ＼＼)"};
inline constexpr Sentence<> kLostTagWithLongName{"lost-tag-with-long-name",
                                                 "a tag whose name is longer than a line"};
inline constexpr Sentence<> kLostEndOfTagLine{"lost-end-of-tag-line", "the end of a long tag"};
inline constexpr Sentence<> kLostBraceLikeCharacters{
    "lost-brace-like-characters",
    "the exact text of comments with a character that XQWizard takes for a brace (a parenthesis is "
    "added to pair it)"};
inline constexpr Sentence<> kLostUnpairedParentheses{
    "lost-unpaired-parentheses", "unpaired parentheses in comments (written as （ or ）)"};
inline constexpr Sentence<> kLostBraceLikeGb18030{"lost-brace-like-gb18030",
                                                  "characters that gbk lacks (written as ?)"};

// Why a game cannot be written at all.
inline constexpr Sentence<Side, Kind> kNoRoomForPieces{
    "no-room-for-pieces", "{side} has more {kind:plural} than the format has room for"};

}  // namespace xiangqi::msg
