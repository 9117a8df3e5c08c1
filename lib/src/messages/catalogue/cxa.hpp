// The messages for repetitions under the rules of the Chinese Xiangqi Association. The article
// numbers are those of its rule book of 2011.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

inline constexpr Sentence<Number, Message, Message> kNeitherAttacks{
    "neither-attacks",
    "The position occurred {times} times and neither side loses, as neither attacks throughout: "
    "{red}, and {black}"};
inline constexpr Sentence<Number, Message, Message> kRedMustVary{
    "red-must-vary",
    "The position occurred {times} times within the first 25 moves, so Red must vary or lose, "
    "though later it would be a draw: {red}, and {black}"};
inline constexpr Sentence<Message> kRedMustVarySince2020{
    "red-must-vary-since-2020",
    "{draw}. The 2020 edition rules otherwise: within the first 25 moves Red must vary or lose"};
inline constexpr Sentence<Message, Message> kWorseOffence{"worse-offence",
                                                          "{loser}, while {winner}"};

// What one side did during the repetition.
inline constexpr Sentence<Side, Number> kIdleAtMove{"idle-at-move",
                                                    "{side}'s move {move} was idle"};
inline constexpr Sentence<Side, Number> kNoAttackFound{
    "no-attack-found", "{side}'s move {move} was not found to attack"};
inline constexpr Sentence<Side, Number, Number> kAlwaysMateThreats{
    "always-mate-threats", "{side} threatened mate on every move from {first} to {last}"};
inline constexpr Sentence<Side, Number, Number> kAlwaysChases{
    "always-chases", "{side} chased on every move from {first} to {last}"};
inline constexpr Sentence<Side, Number, Number> kChecksAndMateThreats{
    "checks-and-mate-threats",
    "{side} gave check or threatened mate on every move from {first} to {last}"};
inline constexpr Sentence<Side, Number, Number> kChecksAndChases{
    "checks-and-chases", "{side} gave check or chased on every move from {first} to {last}"};
inline constexpr Sentence<Side, Number, Number> kMateThreatsAndChases{
    "mate-threats-and-chases",
    "{side} threatened mate or chased on every move from {first} to {last}"};
inline constexpr Sentence<Side, Number, Number> kAllAttacks{
    "all-attacks",
    "{side} gave check, threatened mate or chased on every move from {first} to {last}"};
inline constexpr Sentence<Message> kPartlyJoint{
    "partly-joint", "{conduct}, though with a joint chase, which weighs less"};

// Why a ruling is not certain.
inline constexpr Sentence<> kSearchRanOut{"search-ran-out",
                                          "the search ran out before every threat was examined"};
inline constexpr Sentence<Message, Result> kOpenPoint{
    "open-point", "{point}, and another reading makes it {result}"};
inline constexpr Sentence<> kOpenNewness{"open-newness",
                                         "article 24.3 has no test for whether a threat is new"};
inline constexpr Sentence<> kOpenDrawingPost{"open-drawing-post",
                                             "article 26.2 has no test for a drawing post"};
inline constexpr Sentence<> kOpenProtector{
    "open-protector",
    "article 26.5 is unclear on a chase by a piece that is needed as a protector"};
inline constexpr Sentence<> kOpenRate{
    "open-rate", "article 1.2 does not weigh advisors and elephants against a horse or cannon"};
inline constexpr Sentence<> kOpenDepth{"open-depth",
                                       "article 24 does not say how long a run of checks may be"};
inline constexpr Sentence<> kOpenJointChase{
    "open-joint-chase",
    "articles 24.17 and 26.8 leave partly to judgement which chases are joint, and how they weigh "
    "against other attacks"};

// Phrases that go inside the explanation of a chase.
inline constexpr Sentence<PlacedPiece> kWinsPiece{"wins-piece", "wins {victim}"};
inline constexpr Sentence<PlacedPiece> kTradesEvenly{
    "trades-evenly", "takes {victim} in an even trade, enough for a tied piece by article 26.5"};
inline constexpr Sentence<List<PlacedPiece>> kPiecesTogether{"pieces-together",
                                                             "{pieces:and} together"};
inline constexpr Sentence<> kSeveralPieces{"several-pieces", "more than one piece"};

// The explanation of one move. Each begins with the move's label: check, mate threat, chase or
// idle.
inline constexpr Sentence<List<PlacedPiece>> kLabelCheck{"label-check",
                                                         "check by {checkers:and} (article 24.1)"};
inline constexpr Sentence<List<SpelledMove>> kLabelMate{
    "label-mate", "mate threat: threatens {line:spaces} mate (article 24.2)"};
inline constexpr Sentence<List<SpelledMove>, Message> kLabelChase{
    "label-chase", "chase: threatens {line:spaces}, which {gain} (article 24.3)"};
inline constexpr Sentence<List<SpelledMove>, Message, Message> kLabelJointChase{
    "label-joint-chase",
    "chase, joint: threatens {line:spaces}, which {gain} and needs {pieces} (articles 24.3 and "
    "24.17)"};
inline constexpr Sentence<> kLabelIdle{"label-idle", "idle (article 24.8)"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kLabelExchange{
    "label-idle-exchange",
    "idle: {piece} offers an exchange with {other} (articles 24.8 and 26.9)"};
inline constexpr Sentence<PlacedPiece> kLabelSacrifice{
    "label-idle-sacrifice", "idle: {piece} is offered as a sacrifice (article 24.8)"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kLabelBlock{
    "label-idle-block", "idle: {piece} blocks {other} (article 24.8)"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kLabelFollow{
    "label-idle-follow", "idle: {piece} follows {other}, which is protected (article 24.8)"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kLabelNoGain{
    "label-idle-no-gain",
    "idle: {piece} attacks {other}, but taking it would gain nothing or lose the game (articles "
    "24.3 and 26.5)"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kLabelGeneralOrSoldier{
    "label-idle-general-or-soldier",
    "idle: {piece} attacks {other}, but a general or soldier may do so alone (article 26.1)"};
inline constexpr Sentence<> kLabelGeneralAnswers{
    "label-idle-general-answers", "idle: the general moves out of check (article 26.1.2)"};
inline constexpr Sentence<List<SpelledMove>> kLabelOldMate{
    "label-idle-old-mate",
    "idle: {line:spaces} would mate, but that threat is not new (articles 24.2 and 26.3)"};
inline constexpr Sentence<List<SpelledMove>, PlacedPiece> kLabelOldChase{
    "label-idle-old-threat",
    "idle: {line:spaces} would win {victim}, but that threat is not new (article 24.3)"};
inline constexpr Sentence<List<SpelledMove>, PlacedPiece> kLabelDrawingPost{
    "label-idle-drawing-post",
    "idle: {line:spaces} would win {victim}, but a lone defender on a drawing post may threaten "
    "that (article 26.2)"};
inline constexpr Sentence<> kLabelRanOut{"label-idle-search-ran-out",
                                         "idle as far as is known: the search ran out"};

}  // namespace xiangqi::msg
