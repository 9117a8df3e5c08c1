// Web pages, handouts, books and quizzes. The viewer's own words are in tools/web.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

inline constexpr Sentence<> kUntitledPage{"untitled-page", "Xiangqi games"};
inline constexpr Sentence<> kUntitledHandout{"untitled-handout", "Xiangqi exercises"};
inline constexpr Sentence<> kSolutions{"solutions", "Solutions"};
inline constexpr Sentence<> kSolution{"solution", "Solution"};
inline constexpr Sentence<> kTheRecordHas{"the-record-has", "The record has:"};
inline constexpr Sentence<> kNoSolutionRecorded{"no-solution-recorded", "No solution is recorded."};
inline constexpr Sentence<Message, Number> kTaskOfMate{"task-of-mate", "{turn}, mate in {length}"};
inline constexpr Sentence<> kContents{"contents", "Contents"};
inline constexpr Sentence<Text> kDiagramNumber{"diagram-number", "Diagram {number}"};
inline constexpr Sentence<Text> kAnnotatedBy{"annotated-by", "Annotated by {name}"};
inline constexpr Sentence<Result> kResultInWords{"result-in-words", "{result}"};
inline constexpr Sentence<Number, Message> kCaptionAfterPly{"caption-after-ply",
                                                            "After ply {ply}: {caption}"};

// A page shows these messages in place of the messages that name a command-line flag.
// messages/page_wording.cpp lists the pairs.
inline constexpr Sentence<Text> kPageBytesNotInEncoding{
    "page-bytes-not-in-encoding",
    "these bytes are not valid {encoding}; the file is damaged, or is in another encoding"};
inline constexpr Sentence<Text, Text> kPageEncodingUncertain{
    "page-encoding-uncertain",
    "the text was read as {encoding}, but could be {rival}; choosing the encoding settles it"};
inline constexpr Sentence<> kPageReadWithRanksFromZero{
    "page-read-with-ranks-from-zero",
    "the moves were read with ranks 0-9, but are as legal, and different, with ranks 1-10; a "
    "Notation tag settles it"};
inline constexpr Sentence<> kPageReadWithRanksFromOne{
    "page-read-with-ranks-from-one",
    "the moves were read with ranks 1-10, but are as legal, and different, with ranks 0-9; a "
    "Notation tag settles it"};
inline constexpr Sentence<> kPageReadAsWxf{
    "page-read-as-wxf",
    "the moves were read with WXF notation, but are as legal, and different, with Vietnamese "
    "notation; a Notation tag settles it"};
inline constexpr Sentence<> kPageReadAsVietnamese{
    "page-read-as-vietnamese",
    "the moves were read with Vietnamese notation, but are as legal, and different, with WXF "
    "notation; a Notation tag settles it"};
inline constexpr Sentence<Text> kPageGameInOtherFormat{
    "page-game-in-other-format", "this is {format}, and not the format that was asked for"};
inline constexpr Sentence<Number> kPageOtherFormatBegins{
    "page-other-format-begins", "at byte {offset} another format than the one asked for begins"};
inline constexpr Sentence<> kPageEccoAsInput{"page-ecco-as-input",
                                             "this is a table of openings and holds no games"};
inline constexpr Sentence<> kPageRepairUnsure{"page-repair-unsure", "no repair is certain"};
inline constexpr Sentence<Number> kPageUnwritableLines{"page-unwritable-lines",
                                                       "its lines would take more than {size} MB"};

}  // namespace xiangqi::msg
