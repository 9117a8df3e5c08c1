// The messages that explain a ruling, and each move of a repetition under the WXF rules.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

inline constexpr Sentence<PlacedPiece, List<PlacedPiece>> kCheckmate{
    "checkmate", "{general} is checkmated by {checkers:and}"};
inline constexpr Sentence<PlacedPiece, Side> kStalemate{
    "stalemate", "{general} is not in check, but {side} has no legal move and loses"};
inline constexpr Sentence<> kNoAttackers{
    "no-attackers", "Neither side has a chariot, horse, cannon or soldier left to win with"};
inline constexpr Sentence<> kCannonEach{
    "cannon-each", "Each side has only a general and a cannon, which cannot win"};
inline constexpr Sentence<Side> kCannonWithoutScreen{
    "cannon-without-screen",
    "{side}'s cannon is the only attacking piece left, and it has no screen to win with"};
inline constexpr Sentence<Number> kMoveLimit{"move-limit",
                                             "Neither side has captured a piece in {plies} plies"};

// The names of the rule sets, and the note in brackets that cites one after a ruling.
inline constexpr Sentence<> kWxfRules{"wxf-rules", "WXF rules"};
inline constexpr Sentence<> kCxaRules{"cxa-rules", "Chinese CXA rules of 2011"};
inline constexpr Sentence<> kCxa2020Rules{"cxa2020-rules", "Chinese CXA rules of 2020"};
inline constexpr Sentence<Message> kBasis{"basis", " ({rules})"};
inline constexpr Sentence<Message, Message> kUncertainBasis{"uncertain-basis",
                                                            " ({rules}; not certain, as {doubt})"};
inline constexpr Sentence<Message, Message> kGroundsAndBasis{"grounds-and-basis", "{why}{basis}"};

// Why a repetition is a draw.
inline constexpr Sentence<Number, Message, Message> kIdleRepetition{
    "idle-repetition",
    "The position occurred {times} times and neither side loses, as neither checks or chases "
    "throughout: {red}, and {black}"};
inline constexpr Sentence<Number, Message, Message> kMutualOffence{
    "mutual-offence",
    "The position occurred {times} times and neither side loses, as both offend alike: {red}, and "
    "{black}"};

// What one side did during a repetition.
inline constexpr Sentence<Side, List<Kind>, Number, Number> kPerpetualCheck{
    "perpetual-check", "{side}'s {kinds:and} gave check on every move from {first} to {last}"};
inline constexpr Sentence<Side, List<Kind>, Piece, Number, Number> kPerpetualChase{
    "perpetual-chase", "{side}'s {kinds:and} chased {victim} on every move from {first} to {last}"};
inline constexpr Sentence<Side, List<Kind>, Side, Kind, Number, Number>
    kPerpetualChaseOfUnprotected{"perpetual-chase-of-unprotected",
                                 "{side}'s {kinds:and} chased {opponent}'s unprotected {victim} on "
                                 "every move from {first} to {last}"};
inline constexpr Sentence<Side> kSomeChecks{"some-checks", "{side} gave check on only some moves"};
inline constexpr Sentence<Side> kSomeChases{"some-chases", "{side} chased on only some moves"};
inline constexpr Sentence<Side> kChasesOfSeveral{"chases-of-several",
                                                 "{side} did not keep chasing the same piece"};
inline constexpr Sentence<Side, Message> kOnlyExcusedAttacks{"only-excused-attacks",
                                                             "{side} did not chase ({attack})"};
inline constexpr Sentence<Side> kNoOffence{"no-offence", "{side} neither checked nor chased"};

// What one move of a repetition does.
inline constexpr Sentence<List<PlacedPiece>> kCheckingMove{"checking-move",
                                                           "check by {checkers:and}"};
inline constexpr Sentence<List<Message>> kChasingMove{"chasing-move",
                                                      "chase: {attacks:semicolons}"};
inline constexpr Sentence<> kIdleMove{"idle-move", "idle"};
inline constexpr Sentence<List<Message>> kIdleMoveWithAttacks{"idle-move-with-attacks",
                                                              "idle: {attacks:semicolons}"};

// Why one attack that a move makes is a chase, or is not.
inline constexpr Sentence<PlacedPiece, PlacedPiece> kChaseOfUnprotected{
    "chase-of-unprotected", "{attacker} chases {victim}, which is unprotected"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kChaseOfChariot{
    "chase-of-chariot", "{attacker} chases {victim}, a chariot, so that protection is no excuse"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kAttackByGeneralOrSoldier{
    "attack-by-general-or-soldier",
    "{attacker} attacks {victim}, but generals and soldiers may chase"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kAttackOnSoldierAtHome{
    "attack-on-soldier-at-home",
    "{attacker} attacks {victim}, but a soldier on its own half may be chased"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kAttackWhilePinned{
    "attack-while-pinned", "{attacker} attacks {victim}, but it is pinned and could not capture"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kAttackAsOffer{
    "attack-as-offer", "{attacker} attacks {victim}, but that is an offer to exchange"};
inline constexpr Sentence<PlacedPiece, PlacedPiece, PlacedPiece> kAttackOnProtected{
    "attack-on-protected", "{attacker} attacks {victim}, but that is protected by {protector}"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kAttackNotNew{
    "attack-not-new", "{attacker} attacks {victim}, but the threat is not new"};
inline constexpr Sentence<PlacedPiece, PlacedPiece> kAttackAsParry{
    "attack-as-parry",
    "{attacker} attacks {victim}, but the move only shields the chariot from a threat"};

}  // namespace xiangqi::msg
