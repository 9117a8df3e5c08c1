#include "xiangqi/game.hpp"

#include <algorithm>
#include <array>

#include "rules/geometry.hpp"

namespace xiangqi {

std::string_view name(Severity severity) {
  return severity == Severity::kError ? "error" : "warning";
}

std::string_view name(Code code) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"illegal-move", "ambiguous-move", "bad-syntax", "bad-encoding", "bad-fen", "damaged-file",
       "no-game", "limit-exceeded", "impossible-position", "unreachable-position",
       "result-mismatch", "result-missing", "ruling-mismatch", "ignored-moves", "uncertain-reading",
       "unsupported-format", "played-on", "ignored-text"});
  return kNames[ix(code)];
}

bool is_sound(const Game& game) {
  return std::none_of(
      game.diagnostics.begin(), game.diagnostics.end(),
      [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::kError; });
}

std::string_view tag(const Game& game, std::string_view name) {
  for (const Tag& entry : game.tags) {
    if (entry.name == name) return entry.value;
  }
  return {};
}

std::vector<Move> main_line(const Game& game) {
  std::vector<Move> moves;
  moves.reserve(ix(game.plies));
  for (NodeId id = game.nodes[kRoot].next; id != kRoot && game.nodes[id].legal;
       id = game.nodes[id].next) {
    moves.push_back(game.nodes[id].move);
  }
  return moves;
}

}  // namespace xiangqi
