#include "notation/respell.hpp"

#include <string>
#include <vector>

#include "notation/spellings.hpp"
#include "rules/geometry.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// The units in which a move's text can be mistyped. Each is one character, or the rank "10".
using Symbols = std::vector<std::string_view>;

/// Splits text into characters. If `has_rank_ten`, "10" is kept together as one symbol.
Symbols split(std::string_view text, bool has_rank_ten) {
  Symbols symbols;
  while (!text.empty()) {
    const std::size_t size =
        has_rank_ten && text.starts_with("10") ? 2 : character_at(text, 0).size;
    symbols.push_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return symbols;
}

/// The characters that may replace one in this Chinese move, in the move's own style.
Symbols chinese_alphabet(std::string_view text, Side side, bool traditional) {
  Symbols symbols = split(traditional ? "進退平前中後" : "进退平前中后", false);
  for (const Kind kind : kKinds) symbols.push_back(chinese_name({side, kind}, traditional));
  // Offer only the style of numeral that the written move ends in, or else the side's usual style.
  std::string_view numbers = side == Side::kRed ? "一二三四五六七八九" : "１２３４５６７８９";
  for (const std::string_view kind : {"一二三四五六七八九", "１２３４５６７８９", "123456789"}) {
    for (const std::string_view number : split(kind, false)) {
      if (text.ends_with(number)) numbers = kind;
    }
  }
  for (const std::string_view number : split(numbers, false)) symbols.push_back(number);
  return symbols;
}

/// The symbols that a move in the notation can have, in the same case and style as `text`.
Symbols alphabet(std::string_view text, Side side, Notation notation) {
  switch (notation) {
    case Notation::kChinese: return chinese_alphabet(text, side, false);
    case Notation::kChineseTraditional: return chinese_alphabet(text, side, true);
    case Notation::kWxf:
      return split(is_lower(text[0]) ? "123456789+-=kaehrcp" : "123456789+-=KAEHRCP", false);
    case Notation::kVietnamese: return split("123456789./-STMXPBtgs", false);
    case Notation::kSan: return split("012345678910abcdefghiKAEHRCP", true);
    default:
      return split(is_upper(text[0]) ? "012345678910ABCDEFGHI-" : "012345678910abcdefghi", true);
  }
}

}  // namespace

void for_each_respelling(std::string_view text, Side side, Notation notation, bool resize,
                         const std::function<void(std::string_view, const MovePattern&)>& visit) {
  constexpr std::size_t kMaxCharacters = 32;
  if (text.empty() || text.size() > kMaxCharacters) return;
  const Symbols symbols = alphabet(text, side, notation);
  std::string changed;
  const auto try_change = [&](std::size_t offset, std::size_t size, std::string_view symbol) {
    changed.assign(text).replace(offset, size, symbol);
    MovePattern pattern;
    if (!changed.empty() && changed != text && scan_move(changed, pattern) == changed.size())
      visit(changed, pattern);
  };
  Symbols written = split(text, notation == Notation::kUci1 || notation == Notation::kSan);
  written.emplace_back();
  std::size_t offset = 0;
  for (const std::string_view old : written) {
    if (resize) try_change(offset, old.size(), "");
    for (const std::string_view symbol : symbols) {
      if (!old.empty()) try_change(offset, old.size(), symbol);
      if (resize) try_change(offset, 0, symbol);
    }
    offset += old.size();
  }
}

}  // namespace xiangqi
