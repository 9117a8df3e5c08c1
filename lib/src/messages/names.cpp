#include "messages/names.hpp"

#include <array>

#include "xiangqi/notation.hpp"
#include "xiangqi/referee.hpp"

namespace xiangqi {
namespace {

template <class Enumeration>
std::size_t index_of(Enumeration value) {
  return static_cast<std::size_t>(value);
}

}  // namespace

std::string_view name(Side side) { return side == Side::kRed ? "Red" : "Black"; }

std::string_view name(Kind kind) {
  constexpr std::array<std::string_view, 8> kNames{"piece", "general", "advisor", "elephant",
                                                   "horse", "chariot", "cannon",  "soldier"};
  return kNames.at(index_of(kind));
}

std::string_view name(Rule rule) {
  constexpr std::array<std::string_view, 13> kNames{
      "game-over",    "no-such-piece",    "off-board",    "wrong-shape",  "palace",
      "river",        "own-piece",        "horse-leg",    "elephant-eye", "cannon-screen",
      "path-blocked", "general-in-check", "generals-face"};
  return kNames.at(index_of(rule));
}

std::string name(Point point) {
  return {static_cast<char>('a' + point.file()), static_cast<char>('0' + point.rank())};
}

std::string name(Move move) { return name(move.from) + name(move.to); }

std::string_view name(Notation notation) {
  constexpr std::array<std::string_view, 8> kNames{
      "iccs", "uci", "uci1", "wxf", "chinese", "chinese-traditional", "vietnamese", "san"};
  return kNames.at(index_of(notation));
}

std::string_view name(Result result) {
  static constexpr std::array<std::string_view, 4> kNames{"*", "1-0", "0-1", "1/2-1/2"};
  return kNames.at(index_of(result));
}

std::string_view name(Reason reason) {
  constexpr std::array<std::string_view, 9> kNames{
      "checkmate",       "stalemate",       "dead-position", "repetition",
      "perpetual-check", "perpetual-chase", "move-limit",    "perpetual-mate-threat",
      "perpetual-attack"};
  return kNames.at(index_of(reason));
}

std::string_view name(RuleSet rules) {
  constexpr std::array<std::string_view, 4> kNames{"wxf", "none", "cxa", "cxa2020"};
  return kNames.at(index_of(rules));
}

std::optional<RuleSet> rule_set_named(std::string_view text) {
  for (const RuleSet rules : {RuleSet::kWxf, RuleSet::kNone, RuleSet::kCxa, RuleSet::kCxa2020}) {
    if (name(rules) == text) return rules;
  }
  return std::nullopt;
}

}  // namespace xiangqi
