// The messages that say why an edit of a tag, or a table of players' names, is refused.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// Edits of tags that are refused.
inline constexpr Sentence<Text> kEditBadTagName{
    "edit-bad-tag-name",
    "\"{name}\" cannot be the name of a tag, which is a letter and then letters, digits or _"};
inline constexpr Sentence<> kEditStart{
    "edit-start", "FEN is the position that the moves start from, and cannot be edited"};
inline constexpr Sentence<Text> kEditTagSetByWriter{
    "edit-file-tag", "the tag {name} says how a file is written, so the output makes its own"};
inline constexpr Sentence<Text> kEditNoResult{
    "edit-no-result", "\"{text}\" is not a result; give 1-0, 0-1, 1/2-1/2 or *"};
inline constexpr Sentence<Text> kEditTagTwice{"edit-tag-twice",
                                              "the tag {name} is given two different edits"};

// Faults in the table of old and new names.
inline constexpr Sentence<Number, Text> kNamesBadRow{
    "names-bad-row",
    "line {line} is not an old and a new name, apart by a tab, comma or semicolon: {text}"};
inline constexpr Sentence<Number> kNamesOpenQuote{"names-open-quote",
                                                  "a quotation mark on line {line} is not closed"};
inline constexpr Sentence<Number, Text, Text, Number, Text> kNamesTwoTargets{
    "names-two-targets", "line {line} renames {name} to {target}, but line {earlier} to {other}"};
inline constexpr Sentence<Number, Text> kNamesCircle{
    "names-circle", "the renaming of line {line} leads back to {name} through other lines"};
inline constexpr Sentence<Number> kNamesBadBytes{
    "names-bad-bytes", "line {line} is not readable text; save the table as CSV in UTF-8"};
inline constexpr Sentence<Text, Text> kNamesUnsureEncoding{
    "names-unsure-encoding", "the table may be in {encoding} or in {rival}; save it in UTF-8"};
inline constexpr Sentence<> kNamesEmpty{"names-empty", "the table has no names"};

}  // namespace xiangqi::msg
