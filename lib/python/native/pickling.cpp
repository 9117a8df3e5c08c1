#include <set>

#include "record.hpp"

namespace xiangqi::python {
namespace {

using StoredNode = std::tuple<int, bool, NodeId, NodeId, std::uint32_t>;
using StoredNotes = std::tuple<std::string, std::string, std::vector<int>>;
using StoredName = std::optional<std::string>;
/// The severity, code, message, line, column, ply, and whether it is in a variation.
using StoredFault =
    std::tuple<bool, std::string, std::string, std::uint64_t, std::uint64_t, int, bool>;
/// The file, number, format, encoding and notation.
using StoredOrigin = std::tuple<std::string, std::uint64_t, std::string, std::string, StoredName>;
/// The tags, the FEN, whether play began, the result and any second one.
using StoredHead = std::tuple<std::vector<std::pair<std::string, std::string>>, std::string, bool,
                              std::string, StoredName>;
using Stored = std::tuple<StoredHead, std::vector<StoredNode>, std::vector<StoredNotes>,
                          std::map<NodeId, std::string>, std::vector<StoredFault>, StoredOrigin>;

template <class Enum>
StoredName stored_name(std::optional<Enum> value) {
  return value ? StoredName(name(*value)) : std::nullopt;
}

/// A game's format and encoding are views that must be valid for ever.
std::string_view lasting(const std::string& text) {
  static std::set<std::string> kept;
  return *kept.insert(text).first;
}

bool is_on_board(Point point) { return Point::on_board(point.file(), point.rank()); }

void restore_head(const StoredHead& head, Game& game) {
  const auto& [tags, fen, playable, result, second_result] = head;
  for (const auto& [tag_name, value] : tags) game.tags.push_back({tag_name, value});
  const std::variant<Setup, FenFault> start = parse_fen(fen);
  if (const auto* const fault = std::get_if<FenFault>(&start))
    throw std::invalid_argument(fault->message);
  game.start = std::get<Setup>(start);
  game.result = named(result, Result::kDraw, "a result");
  if (second_result) game.second_result = named(*second_result, Result::kDraw, "a result");
}

}  // namespace

nb::object stored_values(Record& record) {
  const Game& game = record.checked();
  Stored stored;
  auto& [head, nodes, notes, bad_moves, faults, origin] = stored;
  head = {{},
          format_fen(game.start),
          game.final_position.has_value(),
          std::string(name(game.result)),
          stored_name(game.second_result)};
  for (const Tag& entry : game.tags) std::get<0>(head).emplace_back(entry.name, entry.value);
  for (const Node& node : game.nodes) {
    const bool has_move = is_on_board(node.move.from) && is_on_board(node.move.to);
    nodes.emplace_back(has_move ? code_of(node.move) : 0, node.legal, node.next, node.alternative,
                       node.notes);
  }
  for (const Notes& each : game.notes)
    notes.emplace_back(each.comment, each.comment_before, each.nags);
  bad_moves = game.bad_moves;
  for (const Diagnostic& fault : game.diagnostics) {
    faults.emplace_back(fault.severity == Severity::kError, name(fault.code), fault.message,
                        fault.line, fault.column, fault.ply, fault.variation);
  }
  origin = {nb::cast<std::string>(text_of(game.file)), game.number, std::string(game.format),
            std::string(game.encoding), stored_name(game.notation)};
  return nb::cast(stored);
}

Record restored(nb::handle values, const RefereeValues& referee) {
  Stored stored;
  if (!nb::try_cast(values, stored)) throw std::invalid_argument("this is no pickled game");
  const auto& [head, nodes, notes, bad_moves, faults, origin] = stored;
  Game game;
  restore_head(head, game);
  game.nodes.clear();
  for (const auto& [code, legal, next, alternative, index] : nodes)
    game.nodes.push_back({move_of(code), legal, next, alternative, index});
  game.notes.clear();
  for (const auto& [comment, before, nags] : notes) game.notes.push_back({comment, before, nags});
  game.bad_moves = bad_moves;
  game.file = std::get<0>(origin);
  game.number = std::get<1>(origin);
  game.format = lasting(std::get<2>(origin));
  game.encoding = lasting(std::get<3>(origin));
  game.notation = notation_of(std::get<4>(origin));
  static_cast<void>(path_to(game, kRoot));  // It throws for broken links.

  const RefereeSettings settings = settings_of(referee);
  if (std::get<2>(head)) {
    Game replayed = GameEditor(game).finish(settings);
    game.plies = replayed.plies;
    game.final_position = replayed.final_position;
    game.ending = std::move(replayed.ending);
    game.rulings = std::move(replayed.rulings);
  }
  for (const auto& [error, code, message, line, column, ply, variation] : faults) {
    Diagnostic& fault = game.diagnostics.emplace_back();
    fault.severity = error ? Severity::kError : Severity::kWarning;
    fault.code = named(code, Code::kIgnoredText, "a code");
    fault.message = message;
    fault.line = line;
    fault.column = column;
    fault.ply = ply;
    fault.variation = variation;
  }
  return {std::move(game), settings};
}

}  // namespace xiangqi::python
