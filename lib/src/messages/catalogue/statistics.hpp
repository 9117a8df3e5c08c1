// The text that `stats` prints about many games.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// Totals, and the headings of tables.
inline constexpr Sentence<Message, Number, Message> kTotals{
    "totals", "{games} ({sound:commas} sound), {plies}"};
inline constexpr Sentence<Number> kCountOfGames{"count-of-games", "{count} game",
                                                "{count:commas} games"};
inline constexpr Sentence<Number> kCountOfPlies{"count-of-plies", "{count} ply",
                                                "{count:commas} plies"};
inline constexpr Sentence<> kColumnGames{"column-games", "games"};
inline constexpr Sentence<> kColumnDraws{"column-draws", "draw"};
inline constexpr Sentence<> kColumnShare{"column-share", "share"};
inline constexpr Sentence<> kColumnMove{"column-move", "move"};
inline constexpr Sentence<> kColumnResult{"column-result", "result"};
inline constexpr Sentence<> kColumnEnding{"column-ending", "ending"};
inline constexpr Sentence<> kColumnError{"column-error", "error"};
inline constexpr Sentence<> kColumnWarning{"column-warning", "warning"};
inline constexpr Sentence<> kColumnRedScore{"column-red-score", "Red's score"};
inline constexpr Sentence<> kColumnMoverScore{"column-mover-score", "mover's score"};
inline constexpr Sentence<> kNoValue{"no-value", "(none)"};
inline constexpr Sentence<Reason> kReasonLabel{"reason-label", "{reason}"};
inline constexpr Sentence<Message> kWithVariations{"with-variations",
                                                   "{plies} with the variations"};

// The table of one player's wins, draws and losses.
inline constexpr Sentence<> kColumnWins{"column-wins", "wins"};
inline constexpr Sentence<> kColumnPlayerDraws{"column-player-draws", "draws"};
inline constexpr Sentence<> kColumnLosses{"column-losses", "losses"};
inline constexpr Sentence<> kColumnScore{"column-score", "score"};
inline constexpr Sentence<> kColumnPlayer{"column-player", "player"};
inline constexpr Sentence<> kColumnOpponent{"column-opponent", "opponent"};
inline constexpr Sentence<> kColumnRank{"column-rank", "rank"};
inline constexpr Sentence<> kColumnPoints{"column-points", "points"};
inline constexpr Sentence<> kInAll{"in-all", "in all"};
inline constexpr Sentence<Side> kAsSide{"as-side", "as {side}"};
// tools/web/viewer/tallies.ts recognises each translation of this.
inline constexpr Sentence<Number, Number, Number> kWinsDrawsLosses{"wins-draws-losses",
                                                                   "+{wins} ={draws} -{losses}"};

// Titles and comments for the tree of moves, when it is written as a game.
inline constexpr Sentence<> kTreeTitle{"tree-title", "The moves that were played"};
inline constexpr Sentence<Text> kTreeTitleOfPlayer{"tree-title-of-player",
                                                   "The moves in the games of {player}"};
inline constexpr Sentence<Text, Side> kTreeTitleOfPlayerAs{
    "tree-title-of-player-as", "The moves in the games of {player} as {side}"};
inline constexpr Sentence<> kOpeningsTitle{"openings-title", "The openings that were played"};
inline constexpr Sentence<Text> kOpeningsTitleOfPlayer{"openings-title-of-player",
                                                       "The openings in the games of {player}"};
inline constexpr Sentence<Text, Message> kOpeningNote{"opening-note", "{opening}: {tally}"};
inline constexpr Sentence<List<Message>> kTallyNote{"tally-note", "{parts:semicolons}"};
inline constexpr Sentence<Message, Text, Message> kPerformance{"performance",
                                                               "{who} {score} ({counts})"};
inline constexpr Sentence<Side> kSideLabel{"side-label", "{side}"};
inline constexpr Sentence<Text> kPlayerLabel{"player-label", "{player}"};

}  // namespace xiangqi::msg
