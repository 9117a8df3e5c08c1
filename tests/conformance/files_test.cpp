// Real XQF, CCBridge, DhtmlXQ and WXF files.
#include <algorithm>

#include "support/support.hpp"
#include "support/xqwizard_model.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

class Files : public WithReferenceData {
 protected:
  /// Calls `visit(row, game)` for each row of formats/files/expected.tsv and the game that it
  /// describes.
  template <class Visit>
  static void for_each_game(Visit&& visit) {
    const std::vector<Row> all = rows("formats/files/expected.tsv");
    ASSERT_EQ(all.size(), 748);
    std::vector<Game> games;
    for (const Row& row : all) {
      SCOPED_TRACE(row.at("file") + ' ' + row.at("game"));
      if (row.at("game") == "1")
        games = read_games(read_file(data("formats/files/" + row.at("file"))),
                           {.allow = {Code::kUnreachablePosition}});
      visit(row, games.at(std::stoul(row.at("game")) - 1));
    }
  }
};

/// The game's status as the table writes it: "ok", "illegal@" and a ply, "illegal-variation", or
/// another error's code.
std::string status_of(const Game& game) {
  std::string status = "ok";
  for (const Diagnostic& diagnostic : game.diagnostics) {
    if (diagnostic.severity != Severity::kError || diagnostic.code == Code::kResultMismatch)
      continue;
    if (diagnostic.code != Code::kIllegalMove) return std::string(name(diagnostic.code));
    if (!diagnostic.variation) return "illegal@" + std::to_string(diagnostic.ply);
    status = "illegal-variation";
  }
  return status;
}

TEST_F(Files, EachFileGivesTheExpectedTreeAndTags) {
  for_each_game([](const Row& row, const Game& game) {
    Row found = row;
    const Strings fen = split(format_fen(game.start), ' ');
    found["start_board"] = fen[0];
    found["side"] = fen[1];
    std::string& line = found["mainline"] = "";
    for (NodeId id = game.nodes[kRoot].next; id != kRoot; id = game.nodes[id].next)
      line += (line.empty() ? "" : " ") + name(game.nodes[id].move);
    found["nodes"] = std::to_string(game.nodes.size() - 1);
    found["comments"] =
        std::to_string(std::count_if(game.notes.begin(), game.notes.end(),
                                     [](const Notes& notes) { return !notes.comment.empty(); }));
    found["red"] = tag(game, "Red");
    found["black"] = tag(game, "Black");
    found["result"] = name(game.result);
    found["status"] = status_of(game);
    if (row.at("final_board") != "-") {
      // A record that is only a title card has an empty board, and so no valid position.
      const xiangqi::Setup last = game.final_position ? game.final_position->setup() : game.start;
      found["final_board"] = split(format_fen(last), ' ')[0];
    }
    EXPECT_EQ(found, row);
  });
}

TEST_F(Files, PositionsWithVariationsHaveARowForEachMove) {
  for_each_game([](const Row& row, const Game& game) {
    if (row.at("status") != "ok" || !is_sound(game)) return;
    const std::string rows = convert_game(game, {.format = "positions", .variations = true}).bytes;
    EXPECT_EQ(std::to_string(std::count(rows.begin(), rows.end(), '\n')), row.at("nodes"));
  });
}

/// What a WXF file holds: the bare main line, and the first comment without its layout.
std::string wxf_part_of(const Game& game) {
  std::string comment = notes_of(game, kRoot).comment;
  std::erase_if(comment, is_space<char>);
  return replaced(comment, "\u3000", "") + ' ' + moves_of(game);
}

/// Writes the game in the format and reads it back, and expects all that the format can hold to be
/// unchanged.
void expect_to_survive(const Game& game, std::string_view format) {
  SCOPED_TRACE(format);
  const WrittenGame written = write_game(game, format);
  const Game again = read_one(written.bytes, {.allow = {Code::kUnreachablePosition}});
  EXPECT_TRUE(again.start.pieces == game.start.pieces && again.result == game.result);
  if (format != "wxf") {
    EXPECT_EQ(tree_text(again), tree_text(game));
    return;
  }
  EXPECT_EQ(tree_text(again, false), moves_of(game));
  const auto reports = [&](const char* loss) {
    return std::find(written.lost.begin(), written.lost.end(), loss) != written.lost.end();
  };
  EXPECT_EQ(reports("variations"), tree_text(game, false) != moves_of(game));
  // A comment with one of the format's own marks is left out.
  const bool left_out = reports("comments") && notes_of(again, kRoot).comment.empty() &&
                        notes_of(game, kRoot).comment.find_first_of("{}[*") != kNotFound;
  if (!left_out) {
    EXPECT_EQ(wxf_part_of(again), wxf_part_of(game));
  }
}

TEST_F(Files, EachSoundGameSurvivesEveryFormat) {
  for_each_game([](const Row& row, Game game) {
    if (row.at("status") != "ok") return;
    for (Notes& notes : game.notes) notes.nags.clear();  // Only PGN and JSON Lines have glyphs.
    for (const std::string_view format :
         {"pgn", "jsonl", "xqf", "cbr", "cbl", "cbf", "dhtmlxq", "wxf"}) {
      expect_to_survive(game, format);
    }
  });
}

TEST_F(Files, XqwizardSeesTheMainLineOfEachSoundGame) {
  int annotated = 0;
  for_each_game([&](const Row& row, const Game& game) {
    if (row.at("status") != "ok" || !game.final_position) return;
    annotated += static_cast<int>(row.at("comments") != "0");
    for (const Encoding encoding : {Encoding::kGbk, Encoding::kBig5}) {
      const std::string bytes = write_for_xqwizard(game, encoding).bytes;
      EXPECT_EQ(XqwizardModel(bytes, encoding).main_line(), moves_of(game)) << name(encoding);
      EXPECT_EQ(tree_text(read_one(bytes, {.allow = {Code::kUnreachablePosition}}), false),
                tree_text(game, false))
          << name(encoding);
    }
  });
  EXPECT_EQ(annotated, 461);
}

TEST_F(Files, ValidatingTheFolderFindsOnlyTheListedGames) {
  EXPECT_PRED2(has, run("xiangqi validate " + data("formats/files").string()).err, "748 games:");
}

}  // namespace
}  // namespace xiangqi::testing
