#include "cli/writing_command.hpp"

namespace xiangqi::cli {
namespace {

class Convert : public WritingCommand {
  [[nodiscard]] About about() const override {
    return {"convert",
            "Rewrite records in another notation, format or encoding",
            {{"Merge a folder of any formats into one PGN file",
              "xiangqi convert games/ --source-tag -o all.pgn"},
             {"Make lines for an engine", "xiangqi convert club.pgn --to uci"},
             {"Make one XQF file a game, and set broken games aside",
              "xiangqi convert club.pgn --to xqf --out-dir xqf --rejects broken"}}};
  }
};

}  // namespace

std::unique_ptr<Command> make_convert() { return std::make_unique<Convert>(); }

}  // namespace xiangqi::cli
