// Writes a folder of seeds for each fuzz target, made from the samples.
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "game/tree.hpp"
#include "notation/style.hpp"
#include "support/minor_formats.hpp"
#include "support/old_library.hpp"
#include "xiangqi/xiangqi.hpp"

namespace {

using namespace xiangqi;
namespace fs = std::filesystem;

// Layouts that no writer of ours makes. They are short, so that runs are quick.
constexpr auto kLayouts = std::to_array<std::pair<const char*, const char*>>({
    {"pgn", "甲 先胜 乙\n1.炮二平五 好棋\n如改走 1.兵七进一，则卒7进1。\n1.…… 马8进7①\n黑方认输。"},
    {"pgn", "1. P2-5 M8.7 ±\nNếu 1... P8-5 thì hay.\n2. M2.3 (Đỏ thắng)\n\nVán 2\n1. B7.1"},
    {"pgn", "[Event x]\n[红方 \"甲\"]\n1. h2e2 ( $1 c3c4) h9g7;2. h0g2 1 - 0\nthe end"},
    {"pgn", "a: h2e2 h9g7 h0g2\nb: c3c4 g6g5 b0c2\n"},
    {"pgn", "one|3k5/9/9/9/9/9/9/9/9/R3K4 w|a0a1\n3k5/9/9/9/9/9/9/9/9/R3K4 w bm a0a1; id \"x\";"},
    {"csv", "Red,Result,Moves\nAnn,1-0,\"h2e2 {\"\"a\"\"}\nh9g7\"\n"},
    {"csv", "\tfen\tside\n1\t3k5/9/9/9/9/9/9/9/9/R3K4\tb\n"},
    {"jsonl", "[\n {\n  \"version\": 1,\n  \"moves\": [{\"uci\": \"h2e2\"}]\n }\n]\n"},
    {"dhtmlxq",
     "<html><script>var DhtmlXQ_movelist = '[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]';</script>"
     "[DhtmlXQ]<br>[DhtmlXQ_red]\\u7532&amp;[/DhtmlXQ_red]<br>[/DhtmlXQ]</html>"},
    {"any", "<html><title>t</title><p>1. 炮二平五<br>马8进7</p></html>"},
    {"any", "{\"a\": [\"h2e2\"]}\n<a b=\"c\"><m>h2e2</m></a>\n[Event \"x\"] h2e2 *"},
});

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
  for (const auto& [target, text] : kLayouts) {
    add(target, text);
    add("any", text);
  }
  add("pfc", std::string(testing::kPfcFile));
  for (const char* const text :
       {"1. 炮二平五 马8进7\n(一)马二进三\n2. 马二进三 车9平8\n红胜\n(二)\n2. 兵七进一 "
        "[如改走飞相] 卒 7 进(jìn) 1\n甲、马八进七\n乙、相三进五\n",
        "# **题**\n| 1 | h2e2 | h9g7 | 3 | c3c4 |\n|---|\n| 2 | h0g2\u200B | i9h9 "
        "|\n\n第1回合：红方 \u2EE2二进三\n",
        "[a](https://example.org/#/4k4/9/9/9/9/9/R8/9/9/3K5%20w&moves=a3a4)\n774770627967\n黑先 "
        "4将4/9/9/9/9/9/車8/9/9/3帅5\n",
        "┌─┬─┬─┬[将]┬─┬─┬─┐\n.........\n.........\n.........\n.........\n.........\n(R)........\n.."
        ".......\n.........\n...(帅).....\n1) x9.1(T)\n",
        "id,turn,side,move\n1,1,red,C2.5\n1,2,red,H2+3\n1,1,black,h8+7\n",
        "[DHJHtmlXQ][DHJHtmlXQ_18]a[/DHJHtmlXQ_18][DHJHtmlXQ_34]7242[/"
        "DHJHtmlXQ_34][game_comment_0_1]b[/comment_0_1][/DHJHtmlXQ]",
        "<?xml version=\"1.0\"?><w:document a=\"b\"><w:p><w:r><w:t>1. "
        "h2e2</w:t><w:br/></w:r></w:p></w:document>",
        "<html><p>1.&nbsp;&#28846;二平五&hellip;<br>2. e4 O-O</p></html>"}) {
    add("any", text);
    add("pgn", text);
  }
  add("mxq", testing::mxq_file());
  add("any", testing::mxq_file() + std::string(testing::kPfcFile));
  const Game short_game = read_games("h2e2 {x} (c3c4) 1-0").front();
  for (const char* const format : {"pgn", "jsonl", "xqf", "cbr", "cbf", "dhtmlxq", "wxf"})
    add("any", write_game(short_game, format).bytes + "[Event \"x\"] c3c4 *\n");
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
