// The characters that Chinese moves are written in. Reading moves, telling them from prose and
// choosing an encoding all go by these lists.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "text/strings.hpp"

namespace xiangqi::move_characters {

/// The characters for the general, advisor, elephant, horse, chariot, cannon and soldier.
inline constexpr std::array<std::u32string_view, 7> kPieces{
    U"帅帥将將", U"仕士", U"相象", U"马馬傌", U"车車俥硨", U"炮砲包礮", U"兵卒"};
/// The characters that are used only for Red's pieces, and only for Black's.
inline constexpr std::u32string_view kRedNames = U"帅帥仕相傌俥硨兵";
inline constexpr std::u32string_view kBlackNames = U"将將士象卒";
/// Each row is one way to write the numbers 1 to 9. The first `kDigitRows` rows are Arabic digits,
/// which Black's moves usually have. The others are Chinese numerals, which Red's usually have.
inline constexpr std::array<std::u32string_view, 6> kNumerals{
    U"123456789",          U"１２３４５６７８９", U"一二三四五六七八九",
    U"壹贰叁肆伍陆柒捌玖", U"壹貳參肆伍陸柒捌玖", U"壹貳叄肆伍陸柒捌玖"};
inline constexpr std::size_t kDigitRows = 2;
/// Front, middle and rear: the words that choose among pieces of one kind on the same file.
inline constexpr std::array<std::u32string_view, 3> kPlaces{U"前", U"中", U"后後"};
/// The characters for moving back, sideways and forward.
inline constexpr std::array<std::u32string_view, 3> kDirections{U"退", U"平", U"进進"};

/// Whether one of the rows of a list has the character.
template <std::size_t Size>
constexpr bool has(const std::array<std::u32string_view, Size>& list, char32_t code) {
  return std::any_of(list.begin(), list.end(),
                     [&](std::u32string_view row) { return is_one_of(row, code); });
}

}  // namespace xiangqi::move_characters
