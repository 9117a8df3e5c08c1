#include "cli/writing_command.hpp"

namespace xiangqi::cli {
namespace {

class ConvertCommand : public CommandFor<ConvertedGame, WritingCommand> {
  [[nodiscard]] About about() const override {
    return {"convert",
            tr("Rewrite records in another notation, format or encoding"),
            {{tr("Merge a folder of any formats into one PGN file"),
              "xiangqi convert games/ --source-tag -o all.pgn"},
             {tr("Make lines for an engine"), "xiangqi convert club.pgn --to uci"},
             {tr("Make one XQF file a game, and set broken games aside"),
              "xiangqi convert club.pgn --to xqf --out-dir xqf --rejects broken"}}};
  }

  void declare_own(Options& options) override { declare_writing_options(options); }

  void prepare_game(const JobInput& input, ConvertedGame& game) const override {
    convert(input, game);
  }

  bool take_game(const InputFile& file, std::uint64_t number, ConvertedGame& game) override {
    return deliver(file, number, game);
  }
};

}  // namespace

std::unique_ptr<Command> make_convert() { return std::make_unique<ConvertCommand>(); }

}  // namespace xiangqi::cli
