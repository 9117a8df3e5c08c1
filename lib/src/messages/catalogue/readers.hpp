// Messages about input that a reader refuses, doubts or skips. Messages about damaged files are in
// damage.hpp.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// Input that exceeds a limit on size.
inline constexpr Sentence<Number> kGameTooLarge{"game-too-large",
                                                "the game is larger than the limit of {limit} MiB"};
inline constexpr Sentence<Number> kLibraryTooLarge{
    "library-too-large", "the library is larger than the limit of {limit} GiB"};
inline constexpr Sentence<Number> kTooManyTags{
    "too-many-tags", "the game has more tags than the limit of {limit:commas}"};

// Text whose encoding is wrong or uncertain.
inline constexpr Sentence<Text> kBytesNotInEncoding{
    "bytes-not-in-encoding",
    "these bytes are not valid {encoding}; the file is damaged, or needs --encoding"};
inline constexpr Sentence<Text, Text> kEncodingUncertain{
    "encoding-uncertain",
    "the text was read as {encoding}, but could be {rival}; --encoding settles it"};
inline constexpr Sentence<Text> kOldTextNotInEncoding{
    "old-text-not-in-encoding", "some text is not valid {encoding}; such files are usually in gbk"};

// Input in a format, a version or a game that cannot be read.
inline constexpr Sentence<Text> kGameInOtherFormat{
    "game-in-other-format",
    "this is {format}, and not the format that was asked for; leave out --from"};
inline constexpr Sentence<Number> kOtherFormatBegins{
    "other-format-begins",
    "at byte {offset} another format than the one asked for begins; leave out --from"};
inline constexpr Sentence<Number> kXqfVersion{
    "xqf-version", "this is XQF version {version}; versions up to 18 can be read"};
inline constexpr Sentence<Number> kCbrVersion{
    "cbr-version", "this is CBR version {version}; versions 1 and 2 can be read"};
inline constexpr Sentence<Number> kCblVersion{
    "cbl-version", "this is CBL version {version}; versions 2.1 and 3 can be read"};
inline constexpr Sentence<Text, Number> kJsonlVersion{
    "jsonl-version",
    "this is version {version} of the JSON Lines format, and this program reads version {known}"};
inline constexpr Sentence<> kUnknownJsonWithMoves{
    "foreign-json-with-moves",
    "this is JSON, but no record in this program's format, so its moves or positions were not "
    "read; save them as PGN, or as a game or a FEN a line"};
inline constexpr Sentence<> kUnknownJsonWithoutGame{
    "foreign-json-without-game",
    "this is JSON, but no record in this program's format, and holds no game"};
inline constexpr Sentence<> kUnknownXmlWithMoves{
    "foreign-xml-with-moves",
    "this is XML, but neither CBF nor PFC, so its moves or positions were not read; save them as "
    "PGN, or as a game or a FEN a line"};
inline constexpr Sentence<> kUnknownXmlWithoutGame{
    "foreign-xml-without-game", "this is XML, but neither CBF nor PFC, and holds no game"};
inline constexpr Sentence<> kStartAsDiagram{"start-as-diagram",
                                            "the position is drawn as a diagram that lacks a point "
                                            "or does not show which pieces are Red's; "
                                            "put Red's pieces in round brackets, or give a FEN"};
inline constexpr Sentence<> kJieqi{"jieqi",
                                   "this is jieqi (揭棋, cờ úp), another game with face-down "
                                   "pieces, and cannot be read as xiangqi; "
                                   "open it in a program for jieqi"};
inline constexpr Sentence<> kWesternChess{"western-chess",
                                          "this is Western chess, another game, and cannot be read "
                                          "as xiangqi; open it in a chess program"};
inline constexpr Sentence<> kOtherVariant{
    "other-variant", "this names another game, but the moves were read as xiangqi"};

// Signs that a part of the file is missing.
inline constexpr Sentence<> kXqfWithoutMoves{
    "xqf-without-moves", "the file promises a move but has none, so it may be cut short"};
inline constexpr Sentence<> kCblLastBlockShort{
    "cbl-last-block-short",
    "the library stops short of its last block, although all its games are there"};
inline constexpr Sentence<> kLastGameWithoutResult{
    "last-game-without-result",
    "the game has a Result tag, but its moves end without a result, so it may be cut short"};
inline constexpr Sentence<> kEndsInRecord{
    "ends-in-record",
    "the file ends in what looks like the start of another record, and may be cut short"};
inline constexpr Sentence<Number> kMovesBeginLate{
    "moves-begin-late",
    "the moves begin at number {number} but were played from the opening position, so earlier ones "
    "or a FEN may be missing"};
inline constexpr Sentence<> kDotsBeforeFirstMove{
    "dots-before-first-move",
    "the dots before the first move suggest that it is Black's, but the position has Red to move"};

// Moves that do not fit their numbers, numerals or headings.
inline constexpr Sentence<Number, Number> kNumberGap{
    "number-gap",
    "the moves are numbered {number} here, but {due} was due, so some may be missing"};
inline constexpr Sentence<Number> kUnevenMoves{
    "uneven-moves",
    "there is a move too few or too many before number {number}, so the later moves may have gone "
    "to the wrong side"};
inline constexpr Sentence<Side> kSidesChange{"sides-change",
                                             "from here on the numerals or the names of the pieces "
                                             "are those of the other side, but {side} is to move; "
                                             "a move may be missing, or a handicap may need a FEN"};
inline constexpr Sentence<Side> kOtherSideStated{
    "other-side-stated",
    "the text gives the move to {side}, but the position has the other side to move"};
inline constexpr Sentence<Number> kReadAsBranch{
    "read-as-branch",
    "number {number} comes again, and its moves were read as a variation, but they could follow "
    "elsewhere too; "
    "put a variation in parentheses"};
inline constexpr Sentence<Number> kReadAsSameLine{
    "read-as-same-line",
    "the moves at number {number} were read as going on from the last one, but they could belong "
    "to another line; "
    "put a variation in parentheses"};
inline constexpr Sentence<> kBranchWithoutPlace{
    "branch-without-place",
    "this looks like the heading of a branch, but nothing shows where that begins, so its moves "
    "were read as "
    "going on from the last one; give them their numbers"};

// Text that was passed over.
inline constexpr Sentence<> kTextOutsideGames{"text-outside-games",
                                              "this text belongs to no game, and was passed over"};
inline constexpr Sentence<> kNoiseOutsideGames{"noise-outside-games",
                                               "these bytes are no text, and were passed over"};
inline constexpr Sentence<> kCblLongerThanDirectory{
    "cbl-longer-than-directory", "the library is longer than its directory says"};
inline constexpr Sentence<> kXmlUnknownElement{
    "xml-unknown-element", "this element has no meaning here, and was passed over"};
inline constexpr Sentence<> kXmlStrayText{"xml-stray-text",
                                          "this text has no meaning here, and was passed over"};

// Text that looks like moves, but was not read as moves of the game.
inline constexpr Sentence<> kMovesOutsideGames{
    "moves-outside-games",
    "this belongs to no game and was passed over, but looks like moves or a position"};
inline constexpr Sentence<> kMovesInHeading{"moves-in-heading",
                                            "this was read as a heading, but looks like moves"};
inline constexpr Sentence<> kMovesInFooter{"moves-in-footer",
                                           "this follows the end of the game and was kept as a "
                                           "comment, but looks like moves or a position"};
inline constexpr Sentence<> kMovesInCommentary{
    "moves-in-commentary",
    "these moves were read as part of the commentary, and no move number confirms that"};
inline constexpr Sentence<> kMovesAfterSemicolon{
    "moves-after-semicolon",
    "a semicolon begins a comment here, but this looks like more of the game"};
inline constexpr Sentence<> kMovesInParentheses{"moves-in-parentheses",
                                                "these parentheses were read as a comment, as they "
                                                "do not open with a move, but they hold moves"};
inline constexpr Sentence<> kNumberInParentheses{
    "number-in-parentheses",
    "these parentheses were read as a comment, as no move follows their move number"};
inline constexpr Sentence<> kMovesInOpenComment{
    "moves-in-open-comment",
    "these moves are inside a comment that holds another {{, so a }} may be missing before them"};
inline constexpr Sentence<> kMovesInDiagram{
    "moves-in-diagram", "these moves are inside DIAG{{...}}, and were passed over"};
inline constexpr Sentence<> kMovesInMarkup{
    "moves-in-markup",
    "the page's markup or scripts hold moves or a position, which were passed over"};
inline constexpr Sentence<> kMovesBesideBoard{
    "moves-beside-board",
    "the page has moves that are not those of its board, and they were passed over"};
inline constexpr Sentence<Text> kMovesInUnknownMember{
    "moves-in-unknown-member", "\"{text}\" looks like moves, but stands where none are read"};

// Faults in WXF files and CSV tables.
inline constexpr Sentence<> kWxfBadSetup{
    "wxf-bad-setup", "SETUP holds something other than pieces on points of their own, such as Ke0"};
inline constexpr Sentence<> kCsvUnclosedQuote{"csv-unclosed-quote",
                                              "a quote in this row is never closed"};
inline constexpr Sentence<Number, Number> kCsvRowLength{
    "csv-row-length", "this row has {count} cell, but the header has {columns}",
    "this row has {count:commas} cells, but the header has {columns}"};

// Faults in DhtmlXQ boards.
inline constexpr Sentence<> kDhtmlxqUnclosedField{"dhtmlxq-unclosed-field",
                                                  "this field is never closed"};
inline constexpr Sentence<> kDhtmlxqUnclosedString{"dhtmlxq-unclosed-string",
                                                   "this string is never closed"};
inline constexpr Sentence<> kDhtmlxqBrokenLines{"dhtmlxq-broken-lines",
                                                "this list of lines is broken or cut short"};
inline constexpr Sentence<> kDhtmlxqBadStart{
    "dhtmlxq-bad-start", "binit must be 64 digits, giving each piece a point of its own"};
inline constexpr Sentence<Text> kDhtmlxqStrayVariation{
    "dhtmlxq-stray-variation",
    "the variation {field} has no place: its parent line or ply is missing, or its number is "
    "taken"};
inline constexpr Sentence<Text> kDhtmlxqFieldTwice{"dhtmlxq-field-twice",
                                                   "{field} is given twice, with different values"};
inline constexpr Sentence<Text> kDhtmlxqUnknownField{
    "dhtmlxq-unknown-field", "the field {field} is not understood, and was passed over"};

// Faults in DHJHtmlXQ boards.
inline constexpr Sentence<> kDhjhtmlxqBadStart{
    "dhjhtmlxq-bad-start", "the board must be 90 characters, each the letter of a piece or *"};
inline constexpr Sentence<> kDhjhtmlxqUnclosed{"dhjhtmlxq-unclosed",
                                               "a field or [/DHJHtmlXQ] should stand here"};

// Faults in JSON Lines records.
inline constexpr Sentence<> kJsonHoldsNul{"json-holds-nul",
                                          "this line is not valid JSON: it holds a NUL"};
inline constexpr Sentence<Text> kJsonInvalid{"json-invalid",
                                             "this line is not valid JSON: {words}"};
inline constexpr Sentence<> kJsonlNotAnObject{"jsonl-not-an-object",
                                              "each line must be a JSON object"};
inline constexpr Sentence<Text> kJsonlMemberMissing{"jsonl-member-missing",
                                                    "a record needs the member \"{member}\""};
inline constexpr Sentence<Text> kJsonlWrongType{"jsonl-wrong-type",
                                                "a value at \"{member}\" has the wrong type"};
inline constexpr Sentence<> kJsonlStartTwice{"jsonl-start-twice",
                                             "the member \"start_fen\" is given twice"};
inline constexpr Sentence<> kJsonlBadResult{
    "jsonl-bad-result", "\"result\" must be \"1-0\", \"0-1\", \"1/2-1/2\" or \"*\""};
inline constexpr Sentence<> kJsonlUciMissing{"jsonl-uci-missing",
                                             "a move needs the member \"uci\""};
inline constexpr Sentence<> kJsonlUciTwice{"jsonl-uci-twice",
                                           "a move has the member \"uci\" twice"};
inline constexpr Sentence<Text> kJsonlBadUci{"jsonl-bad-uci",
                                             "\"{text}\" is not a move such as h2e2"};
inline constexpr Sentence<Text> kJsonlTagTwice{"jsonl-tag-twice",
                                               "the tag name \"{tag}\" is used twice"};
inline constexpr Sentence<Text> kJsonlBadTagName{
    "jsonl-bad-tag-name", "the tag name \"{tag}\" may hold only letters, digits and _"};

}  // namespace xiangqi::msg
