#include <utility>

#include "cli/common_options.hpp"
#include "cli/game_command.hpp"

namespace xiangqi::cli {
namespace {

class ReplayCommand : public CommandFor<PreparedGame> {
  [[nodiscard]] About about() const override {
    return {"replay",
            tr("Show a game move by move, and how it ended"),
            {{tr("Show the third game of a file with boards"),
              "xiangqi replay --game 3 --boards club.pgn"},
             {tr("See why a repetition loses"), "xiangqi replay --explain club.pgn"},
             {tr("See what the Chinese rules make of it"),
              "xiangqi replay --explain --rules cxa club.pgn"},
             {tr("Get the FEN after every move"),
              "xiangqi replay --json club.pgn | jq -r '.moves[].fen'"}}};
  }

  void declare_own(Options& options) override {
    options.flag("json", json_,
                 tr("Print validate's object with the tags, moves and comments added"));
    options.flag("boards", style_.boards, tr("Draw every position"));
    options.flag("explain", style_.explain,
                 tr("Go through each repetition that is ruled on, move by move"));
    options.flag("variations", style_.variations, tr("Show the variations too"));
    add_ply(options, style_.last_ply, tr("Stop after N plies"));
    add_board_style(options, style_.board.style, style_.board.flip, PieceStyle::kWestern);
  }

  void start() override {
    style_.board.colour = output_has_colour();
    style_.notation = common().notation;
    style_.language = json_ ? language_for_scripts() : program_language();
    style_.referee = common().reading.referee;
  }

  [[nodiscard]] OutputFormat output_format() const override {
    return json_ ? kJsonLines : OutputFormat();
  }
  // The output of --json has every move, so the reader takes it for games, although they lack a
  // JSON member that it expects.
  [[nodiscard]] bool may_write_games() const override {
    return json_ || GameCommand::may_write_games();
  }

  void prepare_game(const JobInput& input, PreparedGame& game) const override {
    if (json_) {
      append_replay_json(game.out, input.game, style_);
      game.out.text() += '\n';
    } else if (game.fault_scope != FaultScope::kStart) {
      append_replay(game.out, input.game, style_);
    }
  }

  bool take_game(const InputFile& file, std::uint64_t number, PreparedGame& game) override {
    if (!json_ && !game.out.empty() && std::exchange(shown_any_, true)) output().write("\n");
    return CommandFor::take_game(file, number, game);
  }

  bool json_ = false;
  ReplayOptions style_;
  bool shown_any_ = false;
};

}  // namespace

std::unique_ptr<Command> make_replay() { return std::make_unique<ReplayCommand>(); }

}  // namespace xiangqi::cli
