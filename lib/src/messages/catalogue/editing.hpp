// Why an edit on the screen is refused.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

inline constexpr Sentence<> kEditAfterBadMove{
    "edit-after-bad-move", "no move can be entered after a bad move, so mend that move first"};
inline constexpr Sentence<> kEditWithoutStart{
    "edit-without-start", "the game has no position to start from, so set one up first"};
inline constexpr Sentence<> kEditUnreadGame{
    "edit-unread-game", "the record could not be read, and a new position cannot mend it"};
inline constexpr Sentence<> kEditOneReplacement{
    "edit-one-replacement", "a move is replaced by one move, and not by several"};
inline constexpr Sentence<Text, Message> kEditTypedMove{"edit-typed-move", "{move}: {why}"};

}  // namespace xiangqi::msg
