#include "record/results.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// 红胜, 黑先负, 先和, 和棋 and the rest: an optional side, an optional 先 or 方, and the outcome.
std::optional<ScannedResult> scan_chinese_result(std::string_view text) {
  std::size_t size = 0;
  const auto take = [&](std::u32string_view choices) {
    const Character next = character_at(text, size);
    if (next.size == 0 || choices.find(next.code) == kNotFound) return false;
    size += next.size;
    return true;
  };
  const bool black = take(U"黑");
  const bool has_side = black || take(U"红紅");
  const bool named = take(has_side ? U"先方" : U"先") || has_side;
  if (take(U"和")) {
    take(U"棋局");
    return ScannedResult{Result::kDraw, size};
  }
  const bool wins = named && take(U"胜勝");
  if (!wins && !(named && take(U"负負"))) return std::nullopt;
  return ScannedResult{wins == black ? Result::kBlackWins : Result::kRedWins, size};
}

}  // namespace

std::optional<ScannedResult> scan_result(std::string_view text) {
  constexpr std::array<std::pair<std::u32string_view, Result>, 7> kSpellings{
      {{U"1-0", Result::kRedWins},
       {U"0-1", Result::kBlackWins},
       {U"1/2-1/2", Result::kDraw},
       {U"*", Result::kUnknown},
       {U"1/2", Result::kDraw},
       {U"½-½", Result::kDraw},
       {U"0.5-0.5", Result::kDraw}}};
  const char32_t first = folded_at(text, 0).code;
  for (const auto& [spelling, result] : kSpellings) {
    if (first != spelling.front()) continue;
    std::size_t size = 0;
    const bool matches = std::all_of(spelling.begin(), spelling.end(), [&](char32_t code) {
      const Character next = folded_at(text, size);
      size += next.size;
      return next.code == code;
    });
    if (matches) return ScannedResult{result, size};
  }
  return scan_chinese_result(text);
}

std::optional<Result> parse_result(std::string_view text) {
  const std::optional<ScannedResult> scanned = scan_result(text);
  return scanned && scanned->size == text.size() ? std::optional(scanned->result) : std::nullopt;
}

}  // namespace xiangqi
