// The output must not depend on the number of threads, or on where the input is cut into chunks.
#include "formats/format.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// Games whose boundaries are easy to get wrong, in a seeded random order so that chunks end at all
/// kinds of places.
std::string awkward_games(std::size_t bytes, bool tagged) {
  const Strings with_tags{
      "[Event \"a\"]\n[Red \"x\"]\n\n1. h2e2 {a tag\n*\n[Event \"no\"]\nin a comment} h9g7 1-0\n\n",
      ("[Event \"b\"]\r\n[Red \"x\"]\r\n1. h2e2 {never closed\r\n*\r\n[Event \"e\"]\n[Red "
       "\"x\"]\n*\n"),
      "[Event \"c\"]\r[Red \"x\"]\r1. C2=5 H8+6 0-1 footer c3c4 g6g5\r",
      "{\"version\": 1, \"moves\": [{\"uci\": \"h2e2\", \"comment\": \"x\"}]}\n",
      ("[\n  {\n    \"version\": 1,\n    \"moves\": []\n  },\n  {\"version\": 1, \"moves\": "
       "[]}\n]\n"),
      "[DhtmlXQ]\n[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]\n[/DhtmlXQ]\n",
      "FORMAT WXF\nSTART{\n 1. C2.5\n}END\n",
      ("<ChineseChessRecord><MoveList>\n<Move value=\"00-00\" end=\"1\"><![CDATA[1-0\n[A "
       "\"a\"]\n[B "
       "\"b\"]\n]]></Move></MoveList>\n</ChineseChessRecord>\n"),
      encoded("[Event \"開\"]\n[Red \"成功\"]\n1. 炮二平五 馬８進７ 2. 馬二進三 *\n", "big5"),
      encoded("[Event \"赛\"]\n[Red \"红\"]\n1. 炮二平五 马８进６\n", "gbk"),
      "\uFEFF[Event \"d\"]\n[Red \"x\"]\n% 1-0\n[Black \"y\"]\n[Site \"z\"]\nh2e2 *\n"};
  const Strings without{"\nA title\n1. h2e2 h9g7 2. h0f1\n",
                        "position startpos moves c3c4\n",
                        "\nName,Moves\nAnn,h2e2\nBo,\"c3c4\ng6g5\"\n",
                        "\n第二局\n1. 炮二平五\n红方走了中炮。\n1. …… 马８进７\n",
                        "3k5/9/9/9/9/9/9/9/9/R3K4 w\n1. 车九进一 *\n",
                        "\n标题：甲\n\n1. 炮二平五 {a\nb} 马８进７ 红胜\n"};
  const Strings& games = tagged ? with_tags : without;
  std::mt19937 random(11);
  std::string text;
  while (text.size() < bytes) text += games[random() % games.size()];
  return text;
}

using Threads = Shell;

TEST_F(Threads, OutputIsTheSameForAnyNumber) {
  put("in/tagged.pgn", awkward_games(700'000, true));
  put("in/loose.txt", awkward_games(300'000, false));
  for (std::size_t i = 0; i < 300; ++i)
    put("in/small/" + std::to_string(i) + ".pgn", awkward_games(i * 7 + 1, true));
  EXPECT_EQ(output_of("tar czf in.tgz in"), "");
  for (const char* const command :
       {"xiangqi validate --json in", "cat in/tagged.pgn | xiangqi validate",
        "xiangqi convert --to positions in.tgz",
        "xiangqi filter --unique --player 红 --invert --to jsonl in",
        "xiangqi stats --by Red --next in"}) {
    const Ran alone = run(command + std::string(" -j1"));
    EXPECT_EQ(alone.status, 1) << command;
    for (const char* const threads : {" -j2", " -j5"}) {
      const Ran shared = run(command + std::string(threads));
      EXPECT_TRUE(shared.status == 1 && shared.out == alone.out && shared.err == alone.err)
          << command << threads << shared.err.substr(0, 2000);
    }
  }
}

/// Hands over a few bytes at a time and pauses after each, as a slow pipe does.
class SlowSource : public MemorySource {
 public:
  using MemorySource::MemorySource;
  std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    return MemorySource::read(buffer, std::min<std::size_t>(size, 1 + random_() % 90), failure);
  }
  bool idle() override { return true; }

 private:
  std::mt19937 random_{5};
};

/// Each game's moves and the places of its errors. If `source` is null, the bytes are read as one
/// chunk.
Strings digest(const std::string& bytes, ByteSource* source) {
  Strings games;
  RecordSink sink({});
  const Format& format = any_text();
  const auto read = [&](const Chunk& chunk) {
    sink.read(chunk, "pgn", format.read, [&](const Record& record, bool is_game) {
      if (!is_game) return;
      games.push_back(tree_text(record) + std::string(tag(record, "Title")) +
                      std::string(tag(record, "Red")));
      for (const Diagnostic& fault : record.diagnostics) {
        if (fault.severity == Severity::kError)
          games.back() += ' ' + std::to_string(fault.line) + ':' + std::to_string(fault.column);
      }
    });
  };
  Chunk chunk;
  if (source == nullptr) {
    chunk.bytes = bytes;
    chunk.hints.forced = detect_utf16(bytes);
    read(chunk);
    return games;
  }
  Input input;
  input.open(*source);
  for (const auto splitter = format.splitter(format, {}); splitter->next(input, chunk); chunk = {})
    read(chunk);
  return games;
}

TEST(Splitting, NoCutChangesAGameOrALineNumber) {
  for (const bool tagged : {true, false}) {
    const std::string large = awkward_games(600'000, tagged);
    MemorySource file(large);
    EXPECT_TRUE(digest(large, &file) == digest(large, nullptr)) << tagged;
    const std::string small = awkward_games(20'000, tagged);
    for (const std::string& bytes :
         {small, tagged ? small : encoded("\uFEFF" + small, "utf-16le")}) {
      SlowSource pipe(bytes);
      const Strings piped = digest(bytes, &pipe);
      const Strings whole = digest(bytes, nullptr);
      for (std::size_t i = 0; i < std::min(piped.size(), whole.size()); ++i)
        ASSERT_EQ(piped[i], whole[i]) << i;
      EXPECT_EQ(piped.size(), whole.size()) << tagged;
    }
  }
}

}  // namespace
}  // namespace xiangqi::testing
