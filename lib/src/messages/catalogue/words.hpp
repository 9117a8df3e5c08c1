// The words and phrases from which the arguments of messages are built: sides, pieces, results and
// lists.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

inline constexpr Sentence<> kRed{"red", "Red"};
inline constexpr Sentence<> kBlack{"black", "Black"};

// Each piece has an entry for each side, because some languages name Red's and Black's pieces
// differently.
inline constexpr Sentence<> kRedGeneral{"red-general", "general"};
inline constexpr Sentence<> kRedAdvisor{"red-advisor", "advisor"};
inline constexpr Sentence<> kRedElephant{"red-elephant", "elephant"};
inline constexpr Sentence<> kRedHorse{"red-horse", "horse"};
inline constexpr Sentence<> kRedChariot{"red-chariot", "chariot"};
inline constexpr Sentence<> kRedCannon{"red-cannon", "cannon"};
inline constexpr Sentence<> kRedSoldier{"red-soldier", "soldier"};
inline constexpr Sentence<> kBlackGeneral{"black-general", "general"};
inline constexpr Sentence<> kBlackAdvisor{"black-advisor", "advisor"};
inline constexpr Sentence<> kBlackElephant{"black-elephant", "elephant"};
inline constexpr Sentence<> kBlackHorse{"black-horse", "horse"};
inline constexpr Sentence<> kBlackChariot{"black-chariot", "chariot"};
inline constexpr Sentence<> kBlackCannon{"black-cannon", "cannon"};
inline constexpr Sentence<> kBlackSoldier{"black-soldier", "soldier"};

inline constexpr Sentence<Side, Kind> kPiece{"piece", "{side}'s {kind}"};
inline constexpr Sentence<Side, Kind, Point> kPlacedPiece{"placed-piece",
                                                          "{side}'s {kind} on {point}"};
inline constexpr Sentence<Kind, Point> kPlacedOwnPiece{"placed-own-piece", "the {kind} on {point}"};
// A translation uses these in place of the plain kind when several such pieces stand on one file.
inline constexpr Sentence<Kind> kFrontPiece{"front-piece", "front {kind}"};
inline constexpr Sentence<Kind> kMiddlePiece{"middle-piece", "middle {kind}"};
inline constexpr Sentence<Kind> kRearPiece{"rear-piece", "rear {kind}"};
inline constexpr Sentence<> kUnknownPiece{"unknown-piece", "the piece"};
// A point as one player counts it: files 1-9 from his right, and ranks 1-10 from his own edge.
inline constexpr Sentence<Number, Number> kOwnPoint{"own-point", "file {file}, rank {rank}"};

inline constexpr Sentence<> kRedWins{"red-wins", "Red wins"};
inline constexpr Sentence<> kBlackWins{"black-wins", "Black wins"};
inline constexpr Sentence<> kDrawn{"drawn", "a draw"};
inline constexpr Sentence<> kUndecided{"undecided", "no result"};

inline constexpr Sentence<> kByCheckmate{"by-checkmate", "checkmate"};
inline constexpr Sentence<> kByStalemate{"by-stalemate", "stalemate"};
inline constexpr Sentence<> kByDeadPosition{"by-dead-position", "dead-position"};
inline constexpr Sentence<> kByRepetition{"by-repetition", "repetition"};
inline constexpr Sentence<> kByPerpetualCheck{"by-perpetual-check", "perpetual-check"};
inline constexpr Sentence<> kByPerpetualChase{"by-perpetual-chase", "perpetual-chase"};
inline constexpr Sentence<> kByMoveLimit{"by-move-limit", "move-limit"};
inline constexpr Sentence<> kByPerpetualMateThreat{"by-perpetual-mate-threat",
                                                   "perpetual-mate-threat"};
inline constexpr Sentence<> kByPerpetualAttack{"by-perpetual-attack", "perpetual-attack"};

// How the items of a list are joined. `items` is the list so far, and `next` is the item to add.
inline constexpr Sentence<Text, Text> kListItem{"list-item", "{items}, {next}"};
inline constexpr Sentence<Text, Text> kListAnd{"list-and", "{items} and {next}"};
inline constexpr Sentence<Text, Text> kListOr{"list-or", "{items} or {next}"};
inline constexpr Sentence<Text, Text> kListClause{"list-clause", "{items}, {next}"};
inline constexpr Sentence<Text, Text> kListSentence{"list-sentence", "{items}; {next}"};

}  // namespace xiangqi::msg
