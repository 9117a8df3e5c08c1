// One target for each reader, chosen by the environment variable XIANGQI_FUZZED; "any" leaves the
// choice to the program. No input crashes it, and every sound game survives writing and reading
// again.
#include <cstdlib>
#include <stdexcept>

#include "fuzz.hpp"
#include "notation/style.hpp"
#include "support/tree_text.hpp"
#include "text/utf8.hpp"
#include "xiangqi/xiangqi.hpp"

using namespace xiangqi;
using namespace xiangqi::testing;

namespace {

void check_round_trip(const Game& game, const std::string& format, Notation notation) {
  WrittenGame written;
  try {
    written = write_game(game, format, notation);
  } catch (const std::invalid_argument&) {
    require(format == "xqf" || format == "dhtmlxq",
            "only a format with 32 slots refuses a sound game");
    return;
  }
  const std::vector<Game> again =
      read_games(written.bytes, {.allow = {Code::kUnreachablePosition}});
  const std::string what = format + " reads back: " + written.bytes;
  require(again.size() == 1 && is_sound(again[0]), what);
  require(again[0].start.pieces == game.start.pieces && again[0].result == game.result, what);
  require(main_line(again[0]) == main_line(game), what);
  if (format != "wxf")
    require(tree_text(again[0], written.lost.empty()) == tree_text(game, written.lost.empty()),
            what);
}

/// A version 3 library has 65 KiB of header before anything happens, so that part is supplied.
std::string framed(std::string_view reader, std::string_view input) {
  using namespace std::string_view_literals;
  if (reader == "old_cbl") return std::string("CCBridge\x15\0\0\0"sv).append(input);
  if (reader != "cbl") return std::string(input);
  std::string bytes("CCBridgeLibrary\0\3\0\0\0"sv);
  bytes.resize(60);
  bytes.append(input.substr(0, 4)).resize(66624);
  return bytes.append(input.substr(std::min<std::size_t>(4, input.size())));
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const chosen = std::getenv("XIANGQI_FUZZED");
  require(chosen != nullptr, "XIANGQI_FUZZED names a reader");
  const std::string reader = chosen;
  const std::string format = reader == "old_cbl" ? "cbl" : reader == "any" ? "" : reader;
  const bool writes_its_own =
      reader != "any" && reader != "pgn" && reader != "csv" && reader != "pfc" && reader != "mxq";
  const Notation notation = kNotations[size % kNotations.size()];
  for (const Game& game : read_games(framed(reader, as_text(data, size)),
                                     {.format = format, .allow = {Code::kUnreachablePosition}})) {
    for (const Diagnostic& diagnostic : game.diagnostics) {
      const Excerpt& excerpt = diagnostic.excerpt;
      require(is_utf8(diagnostic.message + diagnostic.move + excerpt.before + excerpt.fault +
                      excerpt.after),
              "diagnostics are UTF-8");
    }
    if (!is_sound(game) || (!game.final_position && game.tags.empty())) continue;
    check_round_trip(game, "pgn", notation);
    check_round_trip(
        game, writes_its_own ? format : std::array{"jsonl", "wxf", "dhtmlxq"}[size % 3], notation);
  }
  return 0;
}
