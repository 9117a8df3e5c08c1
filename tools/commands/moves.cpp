#include <algorithm>
#include <atomic>
#include <utility>

#include "cli/position_command.hpp"

namespace xiangqi::cli {
namespace {

/// Counts the legal move sequences of length `depth`, dividing the first moves among the threads.
std::uint64_t parallel_perft(const Position& position, int depth, int threads) {
  constexpr int kWorthThreads = 4;
  if (depth < kWorthThreads) return perft(position, depth);
  const std::vector<Move> moves = position.legal_moves();
  std::atomic<std::uint64_t> total = 0;
  parallel_for(moves.size(), threads, [&](std::size_t i) {
    Position after = position;
    after.play(moves[i]);
    total += perft(after, depth - 1);
  });
  return total;
}

struct ListedMoves : PreparedGame {
  bool has_position = false;  ///< If true, the game gets a list of moves, even an empty one.
};

class MovesCommand : public CommandFor<ListedMoves, PositionCommand> {
  [[nodiscard]] About about() const override {
    return {
        "moves",
        tr("List the legal moves of a position"),
        {{tr("List Black's replies in Chinese"), "xiangqi moves --moves h2e2 --notation chinese"},
         {tr("Count the sequences of four plies from the opening"),
          "xiangqi moves --fen startpos --perft 4"}}};
  }

  void declare_own(Options& options) override {
    declare_ply(options);
    options.number("perft", "DEPTH", 0, 20,
                   tr("Print only the number of legal move sequences of this length"),
                   [this](int depth) { depth_ = depth; });
  }

  // With --perft, also use the opening position if standard input is a device. A benchmark, or a
  // job without a terminal, has the null device as its input.
  [[nodiscard]] bool defaults_to_opening() const override {
    return PositionCommand::defaults_to_opening() ||
           (depth_ && status_of(Stream::kInput).value_or(FileStatus()).kind == FileKind::kDevice);
  }

  void prepare_game(const JobInput& input, ListedMoves& game) const override {
    const std::optional<Scene> scene = scene_of(input, game);
    game.has_position = scene && scene->position && is_exact(*scene, game);
    if (!game.has_position) return;
    const Position& position = *scene->position;
    std::string& text = game.out.text();
    if (depth_) {
      text = std::to_string(parallel_perft(position, *depth_, threads())) + '\n';
      return;
    }
    std::vector<Move> moves = position.legal_moves();
    std::sort(moves.begin(), moves.end(), [](Move a, Move b) {
      return std::pair(a.from.index(), a.to.index()) < std::pair(b.from.index(), b.to.index());
    });
    for (const Move move : moves)
      text.append(format_move(position, move, common().notation.value_or(Notation::kUci)))
          .append("\n");
  }

  bool take_game(const InputFile& file, std::uint64_t number, ListedMoves& game) override {
    if (!depth_ && game.has_position && std::exchange(listed_any_, true)) output().write("\n");
    return CommandFor::take_game(file, number, game);
  }

  std::optional<int> depth_;
  bool listed_any_ = false;
};

}  // namespace

std::unique_ptr<Command> make_moves() { return std::make_unique<MovesCommand>(); }

}  // namespace xiangqi::cli
