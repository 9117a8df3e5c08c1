// Writes a folder of seeds for each fuzz target, made from the samples.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "notation/style.hpp"
#include "record/walk.hpp"
#include "support/old_library.hpp"
#include "xiangqi/xiangqi.hpp"

namespace {

using namespace xiangqi;
namespace fs = std::filesystem;

void make_seeds(const fs::path& samples, const fs::path& seeds) {
  int count = 0;
  const auto add = [&](const std::string& target, const std::string& bytes) {
    fs::create_directories(seeds / target);
    std::ofstream(seeds / target / std::to_string(++count), std::ios::binary) << bytes;
  };
  read_path(samples.string(), [&](const Game& game) {
    if (!is_sound(game)) return;
    add("fen", format_fen(game.start));
    for (const char* const format : {"jsonl", "xqf", "cbr", "cbf", "dhtmlxq"})
      add(format, write_game(game, format).bytes);
    for (const char* const format : {"wxf", "moves", "uci"})
      add("pgn", write_game(game, format).bytes);
    for (const Notation notation : kNotations) add("pgn", write_game(game, "pgn", notation).bytes);
    // The target supplies the header; this is the capacity, one entry and its record.
    const std::string library = write_game(game, "cbl").bytes;
    add("cbl",
        std::string("\1\0\0\0", 4) + library.substr(66624, 276) + write_game(game, "cbr").bytes);
    for_each_main_move(game, [&](NodeId id, const Position& position) {
      add("move",
          format_fen(position) + '\n' +
              format_move(position, game.nodes[id].move, kNotations[id % kNotations.size()]));
    });
  });
  for (const bool compressed : {false, true})
    add("old_cbl", testing::old_library(compressed).substr(12));
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(samples)) {
    if (entry.is_regular_file())
      fs::copy_file(entry, seeds / "pgn" / entry.path().filename(),
                    fs::copy_options::overwrite_existing);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: make_fuzz_seeds SAMPLES SEEDS");
  make_seeds(argv[1], argv[2]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
