// Each fast path must give the same result as the general path.
#include <random>

#include "formats/jsonl/parsers.hpp"
#include "game/tags.hpp"
#include "pipeline/chunk_producer.hpp"
#include "pipeline/stages.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The record's replay as JSON, and each written move's size and links, as text that can be
/// compared.
std::string all_about(const Record& record) {
  std::string text = format_replay_json(record, {.variations = true});
  for (const Written& written : record.written)
    text += ' ' + std::to_string(written.span.size) + ':' + std::to_string(written.parent) + ':' +
            std::to_string(written.last_reply);
  return text;
}

/// A job that collects the `all_about` text of each game.
class Describer : public GameJob {
 public:
  Strings games;

 private:
  struct Text : JobOutput {
    std::string text;
  };
  [[nodiscard]] std::unique_ptr<JobOutput> make_output() const override {
    return std::make_unique<Text>();
  }
  void prepare(const JobInput& checked, JobOutput& output) const override {
    static_cast<Text&>(output).text = all_about(static_cast<const RecordJobInput&>(checked).record);
  }
  bool take(const InputFile& /*file*/, std::uint64_t /*number*/, JobOutput& output) override {
    games.push_back(static_cast<Text&>(output).text);
    return true;
  }
  void take_unreadable(const InputFile& /*file*/, const Message& why) override {
    ADD_FAILURE() << why.text();
  }
};

/// The `all_about` text of each game in the bytes, read with or without the cache of move words.
Strings described(std::string_view bytes, bool remember_words) {
  MemorySource source(bytes);
  const ReadSettings settings;
  StreamProducer feeder(source, "-", settings);
  CheckOptions check;
  check.remember_words = remember_words;
  check.suggest = false;
  Describer job;
  std::atomic<bool> stopped = false;
  for (SerialPipeline pipeline(feeder, settings, check, job, stopped); pipeline.advance();) {
  }
  return job.games;
}

/// Random games of up to 260 plies, which now and then have something other than a space between
/// two moves.
std::string random_games(Notation notation, int count, unsigned rarity) {
  constexpr std::array kOddities{"\r\n", "\n", "  ", "!",  " {note} ", "\n1. ", " 1000. ", "步 ",
                                 "\t",   ".",  " (", ") ", "x",        "\n\n",  "+"};
  std::mt19937 random(static_cast<unsigned>(notation));
  std::string text;
  for (int game = 0; game < count; ++game) {
    text += "[Event \"e\"]\n[Red \"r\"]\n";
    Position position;
    for (std::size_t plies = random() % 260; plies-- > 0 && position.has_legal_move();) {
      const std::vector<Move> moves = position.legal_moves();
      const Move move = moves[random() % moves.size()];
      const bool red = position.side_to_move() == Side::kRed;
      text += random() % rarity == 0 ? kOddities[random() % kOddities.size()]
              : red                  ? '\n' + std::to_string(position.move_number()) + ". "
                                     : " ";
      text += format_move(position, move, notation);
      position.play(move);
    }
    text += "\n*\n\n";
  }
  return text;
}

TEST(ShortCuts, TheMoveCacheDoesNotChangeWhatIsRead) {
  for (int notation = 0; notation <= static_cast<int>(Notation::kSan); ++notation) {
    const std::string text = random_games(static_cast<Notation>(notation), 25, 70);
    const Strings with_table = described(text, true);
    EXPECT_GE(with_table.size(), 25U);
    EXPECT_TRUE(with_table == described(text, false)) << notation;
  }
  const std::string big5 = encoded(random_games(Notation::kChineseTraditional, 25, 70), "big5");
  EXPECT_TRUE(described(big5, true) == described(big5, false));
}

TEST(ShortCuts, TheFastPathForMovesAgreesWithReadingThemSingly) {
  for (const Notation notation : {Notation::kWxf, Notation::kIccs}) {
    for (const Game& game : read_games(random_games(notation, 30, 1'000'000))) {
      Position position;
      for (NodeId id = game.nodes[kRoot].next; id != kRoot; id = game.nodes[id].next) {
        position.play(game.nodes[id].move);
        ASSERT_EQ(position.has_legal_move(), !position.legal_moves().empty());
      }
      const Position last = game.final_position.value_or(Position());
      EXPECT_EQ(format_fen(last), format_fen(position));
      EXPECT_EQ(last.key(), position.key());
    }
  }
}

TEST(ShortCuts, ATagNameMustMatchInEveryLetter) {
  for (const std::string name : {"FEN", "Site", "BlackTeam", "Termination"}) {
    ASSERT_NE(known_tag(name), nullptr);
    for (std::size_t at = 0; at < name.size(); ++at)
      EXPECT_EQ(known_tag(std::string(name).replace(at, 1, "q")), nullptr) << name << at;
  }
}

TEST(ShortCuts, NoTagIsLeftFromAnEarlierGame) {
  const Strings headings{
      "[Event \"Too long to lie in a string\"]\n[Red \"r\"]\n[Black \"b\"]\n[Own \"o\"]\n",
      "[Event \"\"]\n",
      "[Round \"1\"]\n[red \" a\\\"b \"]\n",
      "[White \"w\"]\n\n[Site \"s\"] [Owl \"\"]\n",
      "[红方：小王]\n[Red \"Wang\"]\n[Date \"2020\"]\n",
      "[Event \"e\"]\n[红方：小王]\n[Red \"Wang\"]\n",
      ""};
  const std::string moves = "\n1. h2e2 h9g7 *\n\n";
  const auto tags_of = [](const Game& game) {
    Strings tags;
    for (const Tag& entry : game.tags) tags.push_back(entry.name + '=' + entry.value);
    return tags;
  };
  for (const std::string& first : headings) {
    for (const std::string& second : headings) {
      for (const std::string& third : headings) {
        const std::vector<Game> games = read_games(first + moves + second + moves + third + moves);
        ASSERT_EQ(games.size(), 3U) << first << second << third;
        EXPECT_EQ(tags_of(games[1]), tags_of(read_one(second + moves))) << first << second;
        EXPECT_EQ(tags_of(games[2]), tags_of(read_one(third + moves))) << first << second << third;
      }
    }
  }
  EXPECT_EQ(tags_of(read_games(headings[0] + moves + headings[2] + moves)[1]),
            (Strings{"Round=1", "Red=a\"b"}));
}

TEST(ShortCuts, GamesWithoutTagsAreCutWhereTheyBegin) {
  // This text is small enough to be one chunk, so it is read without any splitting.
  const std::string few =
      "1. 炮二平五 马８进７\n2. 马二进三\n1-0\n\n1. h2e2 h9g7\n2. h0g2 a9a5\n0-1\n\n标题\n1. "
      "C2=5\n*\n\n";
  const Strings once = read_all(few);
  ASSERT_EQ(once.size(), 3U);
  const Strings many = read_all(repeated(few, 5000));
  ASSERT_EQ(many.size(), 15000U);
  for (std::size_t i = 0; i < many.size(); ++i) ASSERT_EQ(many[i], once[i % 3]) << i;
}

TEST(ShortCuts, AHeadingThatEndsWithAResultStaysWithItsGame) {
  for (const std::string heading :
       {"Red: Wang\nResult: 1-0", "第1局 张三 对 李四 1-0", "* * *", "1-0"}) {
    for (const std::string result : {"", " 1-0", "\n1-0"}) {
      const std::string game =
          heading + "\n\n1. 炮二平五 马８进７\n2. 马二进三 车９平８" + result + "\n\n";
      const std::vector<Game> games = read_games(repeated(game, 4500));
      ASSERT_EQ(games.size(), 4500U) << game;
      const std::string usual = write_game(games[1]).bytes;
      for (std::size_t i = 2; i + 1 < games.size(); ++i)
        ASSERT_EQ(write_game(games[i]).bytes, usual) << i;
    }
  }
}

TEST(ShortCuts, BothParsersOfJsonAgree) {
  const std::string sound =
      R"({"version": 1, "tags": {"Red": "甲\u00e9\ud83d\ude00", "Round": -0, "x": 7}, "other": [null, true, {"a": "h2e2 h9g7 h0g2"}], )"
      R"("moves": [{"uci": "h2e2", "nags": [1], "comment": "\n", "variations": [[{"uci": "b2e2"}]]}], "result": "*"})";
  Strings texts{
      sound,
      R"({"version": 1.0, "moves": []})",
      R"({"version": 1, "tags": {"a": 1e2, "b": 18446744073709551615}, "moves": []})",
      R"({"version": 1, "comment": "\udc00", "moves": []})",
      R"({"version": 1, "comment": "\u0000", "moves": []})",
      R"({"version": 1, "x": )" + repeated("[", 200) + repeated("]", 200) + R"(, "moves": []})"};
  for (std::size_t at = 0; at < sound.size(); ++at) {
    if (static_cast<unsigned char>(sound[at]) >= 0x80) continue;
    for (const char* const other : {"", "0", "\"", "\t", "\\", "d"})
      texts.push_back(std::string(sound).replace(at, 1, other));
  }
  const auto parsed = [](const std::string& text, bool quickly, int& quick) {
    Record record;
    record.text = text;
    const Span whole = Span::between(0, text.size());
    if (quickly && jsonl::parse_quickly(record, whole)) {
      ++quick;
    } else {
      jsonl::parse_or_explain(record, whole);
    }
    std::string all = std::to_string(record.nodes.size());
    for (const Tag& entry : record.tags) all += entry.name + '=' + entry.value;
    for (const Notes& notes : record.notes)
      all += notes.comment + std::to_string(notes.nags.size());
    for (const Finding& finding : record.findings) all += finding.diagnostic.data.text();
    return all;
  };
  int quick = 0;
  for (const std::string& text : texts)
    EXPECT_EQ(parsed(text, true, quick), parsed(text, false, quick)) << text;
  if (quick == 0) GTEST_SKIP() << "built without simdjson";
}

}  // namespace
}  // namespace xiangqi::testing
