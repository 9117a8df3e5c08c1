// The exported functions for the app's editor. tools/web/app/editor-protocol.ts declares the
// commands.
#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <nlohmann/json.hpp>

#include "exports.hpp"
#include "options.hpp"
#include "xiangqi/xiangqi.hpp"

namespace xiangqi::wasm {
namespace {

using Command = nlohmann::json;

Notation notation_at(const Command& command, const char* key) {
  return notation_named(command.at(key).get<std::string>()).value();
}

Message play_as_told(EditSession& session, const Command& command) {
  const std::map<std::string, Placement> placements{{"after", Placement::kAfter},
                                                    {"replace", Placement::kReplace},
                                                    {"before", Placement::kBefore}};
  const Placement placement = placements.at(command.at("placement"));
  if (command.contains("text"))
    return session.play(command.at("text").get<std::string>(), notation_at(command, "typedIn"),
                        placement);
  const auto point = [&](const char* key) {
    return parse_point(command.at(key).get<std::string>()).value();
  };
  return session.play({point("from"), point("to")}, placement);
}

void step_along_line(EditSession& session, int plies) {
  MoveAddress address = session.address();
  address.ply = static_cast<std::size_t>(std::max(0, static_cast<int>(address.ply) + plies));
  session.go_to(address);
}

Message carry_out(EditSession& session, const Command& command) {
  const std::string action = command.at("action");
  const auto text = [&](const char* key) { return command.at(key).get<std::string>(); };
  if (action == "play") return play_as_told(session, command);
  if (action == "deleteMove") return session.delete_move();
  if (action == "setTag") return session.set_tag(text("name"), text("value"));
  if (action == "setStart") return session.set_start(std::get<Setup>(parse_fen(text("fen"))));
  if (action == "goTo") session.go_to(command.at("node").get<NodeId>());
  if (action == "goToAddress")
    session.go_to(MoveAddress{command.at("ply"), command.at("variations")});
  if (action == "step") step_along_line(session, command.at("plies"));
  if (action == "deleteLine") session.delete_line();
  if (action == "promote") session.promote();
  if (action == "setNotes")
    session.set_notes({text("comment"), text("commentBefore"), command.at("nags")});
  if (action == "undo") session.undo();
  if (action == "redo") session.redo();
  return {};
}

}  // namespace

XIANGQI_EXPORT Outcome xiangqi_serialize(const Held<Game>* game) {
  return guarded([&] {
    output = serialize_game(game->value);
    return Outcome{0};
  });
}

XIANGQI_EXPORT Outcome xiangqi_deserialize() {
  return guarded([] { return hand_out<Game>(deserialize_game(argument)); });
}

/// Makes a game without moves, in the notation of the options.
XIANGQI_EXPORT Outcome xiangqi_new_game(const Held<Options>* options) {
  return guarded([&] {
    Game game = GameEditor().finish();
    game.notation = options->value.write.notation;
    return hand_out<Game>(std::move(game));
  });
}

XIANGQI_EXPORT Outcome xiangqi_session(const Held<Game>* game, const Held<Options>* options) {
  const ReadOptions& read = options->value.read;
  return guarded(
      [&] { return hand_out<EditSession>(EditSession(game->value, read.referee, read.language)); });
}

/// Carries out the command in the argument, and answers with what the editor shows.
XIANGQI_EXPORT Outcome xiangqi_edit(Held<EditSession>* session, const Held<Options>* options) {
  return guarded([&] {
    const Command command = Command::parse(argument);
    const Message refusal = carry_out(session->value, command);
    return answer_with(format_editor_json(session->value, refusal, notation_at(command, "notation"),
                                          options->value.read.language));
  });
}

/// The output is the edited game as the browser stores it: in JSON Lines, which every later release
/// reads, and with its bad moves. That format always spells the moves, and so the answer names the
/// game's own notation. It is empty if the game has none.
XIANGQI_EXPORT Outcome xiangqi_stored_form(const Held<EditSession>* session,
                                           const Held<Options>* options) {
  return guarded([&] {
    const ReadOptions& read = options->value.read;
    const Game game = session->value.editor().finish(read.referee);
    output =
        convert_game(game,
                     {.format = "jsonl", .on_error = BrokenGame::kKeep, .language = read.language})
            .bytes;
    return answer_with(std::string(game.notation ? name(*game.notation) : ""));
  });
}

/// Reads the stored game in the argument. Nothing is repaired, as the user has said what it holds.
XIANGQI_EXPORT Outcome xiangqi_stored_game(const Held<Options>* options) {
  return guarded([&] {
    ReadOptions read;
    read.format = "jsonl";
    read.encoding = "utf-8";
    read.referee = options->value.read.referee;
    read.language = options->value.read.language;
    return hand_out<Game>(std::move(read_games(argument, read).at(0)));
  });
}

/// Gives a stored game the file, the number and the notation that the JSON in the argument has.
XIANGQI_EXPORT Outcome xiangqi_label_game(Held<Game>* held) {
  return guarded([&] {
    const nlohmann::json labels = nlohmann::json::parse(argument);
    Game& game = held->value;
    game.file = labels.at("file");
    game.number = labels.at("game");
    game.notation = notation_named(labels.at("notation").get<std::string>());
    game.ranks_from_one = game.notation == Notation::kUci1 || game.notation == Notation::kSan;
    return Outcome{0};
  });
}

/// Says what is wrong with the FEN in the argument as a start position.
XIANGQI_EXPORT Outcome xiangqi_judge_setup(const Held<Options>* options) {
  const WriteOptions& write = options->value.write;
  return guarded([&] {
    return answer_with(format_setup_json(argument, write.notation.value(), write.language));
  });
}

/// Solves the position whose FEN is the argument.
XIANGQI_EXPORT Outcome xiangqi_solve_position(const Held<Options>* options) {
  return guarded([&] {
    const Options& given = options->value;
    const Notation notation = given.write.notation.value();
    Position position = std::get<Position>(
        Position::from(std::get<Setup>(parse_fen(argument)), Position::Unreachable::kAllow));
    const Solution solution = solve(position, given.solve);
    Game game = GameEditor(position).finish();
    game.notation = notation;
    nlohmann::json solved{
        {"finding",
         format_viewer_message(game, describe(position, solution, notation), given.write.language)},
        {"isDecided", solution.mate_in || solution.quiet_moves_to == kLongestMate},
        {"line", nlohmann::json::array()}};
    for (const Move move : solution.line) {
      solved["line"].push_back({{"uci", format_move(position, move, Notation::kUci)},
                                {"text", format_move(position, move, notation)}});
      position.play(move);
    }
    solved["isStalemate"] = !solution.line.empty() && !position.in_check();
    return answer_with(solved.dump());
  });
}

}  // namespace xiangqi::wasm
