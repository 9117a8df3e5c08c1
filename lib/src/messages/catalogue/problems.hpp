// What the solver finds about a problem, and what it writes into a game.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// Wrong options.
inline constexpr Sentence<Number> kBadMateLength{"bad-mate-length",
                                                 "the length of a mate is from 1 to {most} moves"};
inline constexpr Sentence<> kNoSolverNodes{"no-solver-nodes",
                                           "the solver's budget must be at least one node"};

// Findings.
inline constexpr Sentence<SpelledMove, Number> kOneKey{"one-key", "only {key} mates in {length}"};
inline constexpr Sentence<List<SpelledMove>, Number> kSeveralKeys{
    "several-keys", "{keys:and} each mate in {length}"};
inline constexpr Sentence<SpelledMove, Number, List<SpelledMove>> kWrongKey{
    "wrong-key", "the record's {move} does not force mate in {length}; it takes {keys:or}"};
inline constexpr Sentence<Number, Number, List<SpelledMove>> kShorterMate{
    "shorter-mate",
    "the record leads to mate in {recorded}, but there is a mate in {length} by {keys:or}"};
inline constexpr Sentence<Number, List<SpelledMove>> kRecordLeavesMate{
    "record-leaves-mate", "there is a mate in {length} by {keys:or}, from which the record strays"};
inline constexpr Sentence<Number, Number, List<SpelledMove>> kLongerMate{
    "longer-mate",
    "the record leads to mate in {recorded}, but against the best defence it takes {length}, by "
    "{keys:or}"};
inline constexpr Sentence<Number, Message> kMateNotForced{
    "mate-not-forced",
    "the record leads to mate in {recorded}, but a better defence avoids that: {finding}"};
inline constexpr Sentence<Number, Message> kMateNotProved{
    "mate-not-proved", "the record's mate in {recorded} is neither proved nor refuted: {finding}"};
inline constexpr Sentence<Number, Message> kMateAtMost{
    "mate-at-most", "there is a mate in at most {length}; {finding}"};
inline constexpr Sentence<> kNoMateAtAll{"no-mate-at-all", "there is no forced mate"};
inline constexpr Sentence<> kNoMateByChecks{"no-mate-by-checks",
                                            "there is no mate by unbroken checks"};
inline constexpr Sentence<Number> kNoMateWithin{"no-mate-within",
                                                "there is no mate in {length} or fewer"};
inline constexpr Sentence<Number> kNoMateByChecksWithin{
    "no-mate-by-checks-within", "there is no mate by unbroken checks in {length} or fewer"};
inline constexpr Sentence<Message, Number> kNoQuietMateWithin{
    "no-quiet-mate-within", "{finding}, and none with quiet moves in {length} or fewer"};
inline constexpr Sentence<> kNothingRuledOut{"nothing-ruled-out", "no length was ruled out"};

// Faults of a record that the verdict does not name.
inline constexpr Sentence<Message, Message> kFindingAndObjection{"finding-and-objection",
                                                                 "{finding}; {objection}"};
inline constexpr Sentence<Number> kMoveGivesUpMate{
    "move-gives-up-mate", "the record's move {number} gives up the shortest mate"};
inline constexpr Sentence<Result> kResultIsNoWin{
    "result-is-no-win", "the record's result is {result}, although the side to move wins"};
inline constexpr Sentence<Number> kTagGivesOtherLength{
    "tag-gives-other-length", "the record was tagged as a mate in {length}"};

// Comments that the solver writes into a game. It recognises its own comments by this text in order
// to replace them. If the text changes, comments and moves with the old text are no longer
// replaced.
inline constexpr Sentence<> kSolverAddedMoves{"solver-added-moves",
                                              "Solver: moves added from here on."};
inline constexpr Sentence<> kSolverShorterMate{"solver-shorter-mate", "Solver: a shorter mate."};
inline constexpr Sentence<> kSolverShortestMate{"solver-shortest-mate",
                                                "Solver: the shortest forced mate."};
inline constexpr Sentence<> kSolverOtherKey{"solver-other-key",
                                            "Solver: another first move that mates as soon."};
inline constexpr Sentence<> kSolverLongerDefence{
    "solver-longer-defence", "Solver: a better defence, which holds out longer."};
inline constexpr Sentence<> kSolverEscape{
    "solver-escape", "Solver: a better defence, after which no mate was found."};
inline constexpr Sentence<> kSolverEscapeByCheck{
    "solver-escape-by-check",
    "Solver: a check, after which no mate was found. It is no defence if it only leads to "
    "perpetual check."};
inline constexpr Sentence<Text> kSolverLineAsText{"solver-line-as-text",
                                                  "Solver: mate follows by {moves}."};

// The first comment of a problem that was taken from a game.
inline constexpr Sentence<Number> kMateWasPlayed{
    "mate-was-played", "From move {number} of a game, in which the right move was played."};
inline constexpr Sentence<Number, Text> kMateWasMissed{
    "mate-was-missed", "From move {number} of a game, in which the mate was missed with {move}."};
inline constexpr Sentence<Number> kMateAtGamesEnd{
    "mate-at-games-end", "From move {number} of a game, whose record ends there."};

}  // namespace xiangqi::msg
