// What goes wrong with an engine, and what analysis writes into a game.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// An engine that cannot be found, started or understood.
inline constexpr Sentence<> kNoEngine{
    "no-engine",
    "no engine was found beside this program or on the PATH. Download Pikafish from "
    "https://github.com/official-pikafish/Pikafish/releases and put its program and pikafish.nnue "
    "beside this program. On Debian or Ubuntu, you can instead run \"apt install fairy-stockfish\" "
    "and give --engine fairy-stockfish"};
inline constexpr Sentence<Text> kEngineNotFound{
    "engine-not-found", "the engine {engine} was not found; give the path of its program"};
inline constexpr Sentence<Text, Message> kEngineCannotStart{
    "engine-cannot-start", "the engine {engine} cannot be started: {why}"};
inline constexpr Sentence<Text, Text> kEngineSilent{
    "engine-silent", "the engine {engine} did not answer \"{command}\" in time"};
inline constexpr Sentence<Text, Text> kEngineEnded{
    "engine-ended", "the engine {engine} ended without answering \"{command}\""};
inline constexpr Sentence<Message, Text> kEngineLastWords{"engine-last-words",
                                                          "{failure}; its last words: {words}"};
inline constexpr Sentence<Text, Text> kEngineNoXiangqi{
    "engine-no-xiangqi",
    "the engine {engine} does not play xiangqi: in a test position it answered \"{answer}\""};
inline constexpr Sentence<Text, Text, Text> kEngineIllegalMove{
    "engine-illegal-move",
    "the engine {engine} answered \"{answer}\", which is no legal move in {fen}"};
inline constexpr Sentence<Text> kEngineNoScore{"engine-no-score",
                                               "the engine {engine} gave moves but no score"};

// Wrong options.
inline constexpr Sentence<Text> kEngineBadSetting{
    "engine-bad-setting", "the engine's option \"{name}\" needs a name, and must be on one line"};

// Comments that analysis writes into a game. A later analysis recognises its own comments by this
// text in order to replace them. If the text changes, comments with the old text are no longer
// replaced.
inline constexpr Sentence<Text> kInaccuracy{"inaccuracy", "Inaccuracy: {move} was best."};
inline constexpr Sentence<Text> kMistake{"mistake", "Mistake: {move} was best."};
inline constexpr Sentence<Text> kBlunder{"blunder", "Blunder: {move} was best."};
inline constexpr Sentence<> kLosesByRepetition{"loses-by-repetition",
                                               "This repetition loses by the rules."};
inline constexpr Sentence<> kEngineLine{"engine-line", "The engine's line."};

}  // namespace xiangqi::msg
