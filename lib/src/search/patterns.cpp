#include "search/patterns.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

#include "messages/catalogue/options.hpp"
#include "messages/failure.hpp"
#include "rules/letters.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Takes a coordinate such as "e", or a range such as "a-i", off the text. `zero` is the character
/// of the first coordinate. Without either, the range is the whole board.
std::pair<int, int> take_range(std::string_view& text, char zero, int count) {
  const auto coordinate_at = [&](std::size_t at) {
    const int value = at < text.size() ? to_lower(text[at]) - zero : -1;
    return value < count ? value : -1;
  };
  const int one = coordinate_at(0);
  if (one < 0) return {0, count - 1};
  const bool is_range = coordinate_at(2) >= 0 && text[1] == '-';
  const int other = is_range ? coordinate_at(2) : one;
  text.remove_prefix(is_range ? 3 : 1);
  return {std::min(one, other), std::max(one, other)};
}

}  // namespace

std::optional<PiecePattern::Term> PiecePattern::parse_term(std::string_view word) {
  Term term;
  if (word.front() != '_') {
    if (!is_letter(word.front()) || !kind_for_letter(word.front())) return std::nullopt;
    term.piece = piece_for_letter(word.front());
  }
  word.remove_prefix(1);
  // A rank needs its files, or else "e4" with its letter forgotten would mean an elephant.
  if (!word.empty() && is_digit(word.front())) return std::nullopt;
  std::tie(term.first_file, term.last_file) = take_range(word, 'a', kFiles);
  const auto [low, high] = take_range(word, '0', kRanks);
  term.ranks = bit(high + 1) - bit(low);
  return word.empty() ? std::optional(term) : std::nullopt;
}

PiecePattern::PiecePattern(std::string_view text) {
  const auto refuse = [](std::string_view word) {
    throw WrongArgument(
        msg::kWrongTest(msg::kTestNotPiecesInAreas(word), {"'Ce4 ke9 _e5-8'", "Ra-i8"}));
  };
  const std::string words = replaced(folded(to_valid_utf8(text)), ",", " ");
  std::string_view rest = words;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    const std::optional<Term> term = parse_term(word);
    if (!term) refuse(word);
    terms_.push_back(term.value_or(Term()));
  }
  if (terms_.empty()) refuse("");
}

PiecePattern mirrored(PiecePattern pattern) {
  for (PiecePattern::Term& term : pattern.terms_)
    term = {term.piece, kFiles - 1 - term.last_file, kFiles - 1 - term.first_file, term.ranks};
  return pattern;
}

PiecePattern with_colours_swapped(PiecePattern pattern) {
  for (PiecePattern::Term& term : pattern.terms_) {
    if (term.piece) term.piece = {opponent(term.piece.side()), term.piece.kind()};
    LineMask swapped = 0;
    for (int rank = 0; rank < kRanks; ++rank)
      swapped |= (term.ranks & bit(rank)) != 0 ? bit(kRanks - 1 - rank) : 0;
    term.ranks = swapped;
  }
  return pattern;
}

std::optional<MaterialPattern> MaterialPattern::parse(std::string_view text) {
  const std::size_t middle = text.find_first_of("vV");
  if (middle == kNotFound) return std::nullopt;
  MaterialPattern pattern;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (i == middle) continue;
    const std::optional<Kind> kind = is_letter(text[i]) ? kind_for_letter(text[i]) : std::nullopt;
    if (!kind) return std::nullopt;
    Amount& amount = pattern.amounts_[Piece(i < middle ? Side::kRed : Side::kBlack, *kind).index()];
    if (text.substr(i + 1).starts_with('*')) {
      amount.may_be_more = true;
      ++i;
    } else if (++amount.least > full_count(*kind)) {
      return std::nullopt;
    }
  }
  for (const Side side : kSides) {
    const Amount generals = pattern.amounts_[Piece(side, Kind::kGeneral).index()];
    if (generals.least == 0 && !generals.may_be_more) return std::nullopt;
  }
  return pattern;
}

bool MaterialPattern::matches(const Position& position) const {
  for (const Side side : kSides) {
    for (const Kind kind : kKinds) {
      const Amount amount = amounts_[Piece(side, kind).index()];
      const int count = position.count({side, kind});
      if (count < amount.least || (count > amount.least && !amount.may_be_more)) return false;
    }
  }
  return true;
}

MaterialPattern with_colours_swapped(MaterialPattern pattern) {
  for (const Kind kind : kKinds)
    std::swap(pattern.amounts_[Piece(Side::kRed, kind).index()],
              pattern.amounts_[Piece(Side::kBlack, kind).index()]);
  return pattern;
}

}  // namespace xiangqi
