// The public ways to read games, and their options.
#include "xiangqi/reading.hpp"

#include <array>
#include <atomic>
#include <chrono>
#include <sstream>
#include <stdexcept>
#include <thread>

#include <unistd.h>

#include "api/game_source.hpp"
#include "api/source_opener.hpp"
#include "support/archives.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

constexpr std::array kThreadCounts{1, 3};

/// The PGN text of `count` one-move games, whose Event tags count from 1.
std::string numbered_games(int count) {
  std::string text;
  for (int i = 1; i <= count; ++i)
    text += "[Event \"" + std::to_string(i) + "\"]\n[Red \"a\"]\n{" + std::string(200, 'x') +
            "} h2e2 *\n";
  return text;
}

/// A game's file, number and diagnostics, as in "a.pgn#2 illegal-move".
std::string origin_of(const Game& game) {
  const std::string codes = codes_of(game);
  return game.file + '#' + std::to_string(game.number) + (codes.empty() ? "" : " " + codes);
}

/// The `origin_of` each game.
Strings origins_of(const std::vector<Game>& games) {
  Strings origins;
  for (const Game& game : games) origins.push_back(origin_of(game));
  return origins;
}

Strings origins_of(GameReader reader) {
  Strings origins;
  while (const std::optional<Game> game = reader.next()) origins.push_back(origin_of(*game));
  return origins;
}

/// The exception that `EndlessBuffer` throws, which stands for a failure of the input.
struct Unplugged {};

/// Gives its bytes over and over, and throws once it has given `most`.
class EndlessBuffer : public std::streambuf {
 public:
  explicit EndlessBuffer(std::string bytes, std::size_t most = std::size_t{64} << 20U)
      : bytes_(std::move(bytes)), most_(most) {}
  std::atomic<std::size_t> given = 0;

 private:
  int_type underflow() override {
    if (given >= most_) throw Unplugged();
    given += bytes_.size();
    setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
    return traits_type::to_int_type(bytes_.front());
  }
  std::string bytes_;
  std::size_t most_;
};

TEST(ReadingApi, EveryGameAndFaultKnowsItsFileAndNumber) {
  const std::string two = numbered_games(2);
  EXPECT_EQ(origins_of(read_games(two)), (Strings{"-#1", "-#2"}));
  EXPECT_EQ(origins_of(read_games("hello\n", {.name = "a.txt"})), Strings{"a.txt#0 no-game"});
  const std::string zip = zip_of({{"a.pgn", two}, {"b.pgn", "hello\n"}, {"c/d.pgn", "h2e3"}});
  const Strings members{"z.zip/a.pgn#1", "z.zip/a.pgn#2", "z.zip/b.pgn#0 no-game",
                        "z.zip/c/d.pgn#1 illegal-move"};
  for (const int threads : kThreadCounts) {
    const ReadOptions options{.name = "z.zip", .threads = threads};
    EXPECT_EQ(origins_of(read_games(zip, options)), members);
    EXPECT_EQ(origins_of(GameReader::from_bytes(zip, options)), members);
    std::istringstream stream(zip);
    EXPECT_EQ(origins_of(GameReader::from_stream(stream, options)), members);
  }
  const ScratchFolder folder;
  const std::string path = (folder.path() / "a.pgn").generic_string();
  write_file(path, two);
  std::vector<Game> games;
  read_path(folder.path().generic_string(), [&](const Game& game) { games.push_back(game); },
            {.name = "unused"});
  EXPECT_EQ(origins_of(games), (Strings{path + "#1", path + "#2"}));
}

TEST(ReadingApi, TheNamesExtensionIsAHintToTheFormat) {
  EXPECT_EQ(codes_of(read_one("XQ")), "no-game");
  EXPECT_EQ(codes_of(read_one("XQ", {.name = "cut.xqf"})), "damaged-file");
  EXPECT_EQ(codes_of(read_one("h2e2", {.name = "a.che"})), "unsupported-format");
}

TEST(ReadingApi, AllowDenyAndStrictChangeWhatCountsAsAnError) {
  // Red mates, and the record gives the game to Black, or to nobody.
  const std::string mate = "[FEN \"3k5/R8/9/9/9/9/9/9/9/1R2K4 w\"]\nb0b9 ";
  EXPECT_EQ(codes_of(read_one(mate + "0-1")), "result-mismatch");
  EXPECT_EQ(codes_of(read_one(mate + "0-1", {.allow = {Code::kResultMismatch}})), "");
  const Game open = read_one(mate + "*");
  EXPECT_EQ(codes_of(open), "result-missing");
  EXPECT_TRUE(is_sound(open));
  EXPECT_FALSE(is_sound(read_one(mate + "*", {.deny = {Code::kResultMissing}})));
  EXPECT_TRUE(is_sound(read_one(mate + "*", {.deny = {Code::kIgnoredText}})));
  EXPECT_FALSE(is_sound(read_one(mate + "*", {.strict = true})));
  EXPECT_TRUE(is_sound(read_one(mate + "*", {.allow = {Code::kResultMissing}, .strict = true})));
}

TEST(ReadingApi, WrongOptionsAreRefusedBeforeAnythingIsRead) {
  const std::vector<ReadOptions> wrong{{.format = "positions"},
                                       {.encoding = "ebcdic"},
                                       {.notation = static_cast<Notation>(99)},
                                       {.referee = {static_cast<RuleSet>(99)}, .threads = 2},
                                       {.allow = {Code::kIllegalMove}},
                                       {.deny = {Code::kBadFen}},
                                       {.deny = {static_cast<Code>(200)}},
                                       {.threads = -1}};
  for (const ReadOptions& options : wrong) {
    EXPECT_THROW(static_cast<void>(read_games("", options)), std::invalid_argument);
    EXPECT_THROW(static_cast<void>(GameReader::from_path("absent", options)),
                 std::invalid_argument);
  }
}

TEST(ReadingApi, TooFewRepetitionsCountAsTwo) {
  const Game game = read_one("h0g2 h9g7 g2h0 g7h9", {.referee = {RuleSet::kWxf, -5, -5}});
  ASSERT_EQ(game.rulings.size(), 1);
  EXPECT_EQ(game.rulings[0].ply, 4);
}

TEST(ReadingApi, TheListedFormatsAndEncodingsAreAccepted) {
  const std::vector<std::string_view> formats = readable_formats();
  EXPECT_EQ(std::count(formats.begin(), formats.end(), "mxq"), 1);
  for (const std::string_view format : formats)
    EXPECT_NO_THROW(static_cast<void>(read_games("", {.format = std::string(format)}))) << format;
  const std::vector<std::string_view> encodings = readable_encodings();
  EXPECT_EQ(encodings.size(), 8);
  for (const std::string_view encoding : encodings)
    EXPECT_EQ(moves_of(read_one(encoded("h2e2", encoding), {.encoding = std::string(encoding)})),
              "h2e2")
        << encoding;
}

TEST(ReadingApi, AHandlerGetsTheGamesInOrderOnItsOwnThread) {
  const std::string text = numbered_games(3'000);
  for (const int threads : {0, 1, 3, 1000}) {
    std::istringstream stream(text);
    std::uint64_t count = 0;
    const std::thread::id caller = std::this_thread::get_id();
    const GameHandler handler = [&](const Game& game) {
      ASSERT_EQ(game.number, ++count);
      ASSERT_EQ(tag(game, "Event"), std::to_string(count));
      ASSERT_EQ(std::this_thread::get_id(), caller);
    };
    read_stream(stream, handler, {.threads = threads});
    EXPECT_EQ(count, 3'000) << threads;
  }
}

TEST(ReadingApi, KeepGoingCanEndTheReadOfAnEndlessStream) {
  for (const int threads : kThreadCounts) {
    for (const int wanted : {0, 700}) {
      EndlessBuffer buffer(numbered_games(10));
      std::istream stream(&buffer);
      int count = 0;
      read_stream(stream, [&](const Game&) { ++count; },
                  {.threads = threads, .keep_going = [&] { return count < wanted; }});
      EXPECT_EQ(count, wanted);
      EXPECT_LT(buffer.given, 4'000'000);
    }
  }
}

TEST(ReadingApi, ALongWaitCanBeInterruptedAndResumed) {
  std::vector<ArchiveMember> members(600, {"picture.jpg", "\xFF\xD8\xFF"});
  members.push_back({"last.pgn", "h2e2 *"});
  bool interrupted = false;
  ReadOptions options;
  options.while_waiting = [&] {
    if (!std::exchange(interrupted, true)) throw std::domain_error("Ctrl-C");
  };
  GameReader reader = GameReader::from_bytes(zip_of(members), options);
  EXPECT_THROW(static_cast<void>(reader.next()), std::domain_error);
  EXPECT_EQ(reader.next().value_or(Game()).file, "-/last.pgn");
}

TEST(ReadingApi, AnExceptionFromAHandlerOrAStreamPropagatesUnchanged) {
  const std::string games = numbered_games(1'000);
  const std::string zip = zip_of({{"a.pgn", games}});
  for (const int threads : kThreadCounts) {
    std::istringstream whole(games);
    EXPECT_THROW(
        read_stream(whole, [](const Game&) { throw std::bad_alloc(); }, {.threads = threads}),
        std::bad_alloc);
    for (const std::string& bytes : {games, zip.substr(0, zip.size() / 2)}) {
      EndlessBuffer buffer(bytes, bytes.size());
      std::istream stream(&buffer);
      stream.exceptions(std::ios::badbit);
      GameReader reader = GameReader::from_stream(stream, {.threads = threads});
      const auto read_all = [&] {
        while (const std::optional<Game> game = reader.next()) EXPECT_EQ(codes_of(*game), "");
      };
      EXPECT_THROW(read_all(), Unplugged);
      EXPECT_FALSE(reader.next());
    }
  }
}

TEST(ReadingApi, TheEndOfAStreamIsNoFailure) {
  std::istringstream stream("h2e2");
  stream.exceptions(std::ios::failbit | std::ios::badbit);
  EXPECT_EQ(origins_of(GameReader::from_stream(stream)), Strings{"-#1"});

  std::istringstream failed("h2e2");
  failed.setstate(std::ios::badbit);
  EXPECT_THROW(read_stream(failed, [](const Game&) {}), std::runtime_error);
}

TEST(GameReader, ReadsOnlyALittleAhead) {
  for (const int threads : kThreadCounts) {
    EndlessBuffer buffer(numbered_games(10));
    std::istream stream(&buffer);
    {
      GameReader reader = GameReader::from_stream(stream, {.threads = threads});
      for (std::uint64_t number = 1; number <= 2'000; ++number)
        ASSERT_EQ(reader.next().value().number, number);
      EXPECT_GT(reader.bytes_read(), 2'000 * 200);
    }
    EXPECT_LT(buffer.given, 4'000'000);
  }
}

TEST(GameReader, CountsTheBytesBeforeUnpacking) {
  const std::string games = numbered_games(1'000);
  for (const std::string& bytes : {games, zip_of({{"a.pgn", games}}) + games}) {
    for (const int threads : kThreadCounts) {
      GameReader reader = GameReader::from_bytes(bytes, {.threads = threads});
      for (std::uint64_t before = 1; reader.next(); before = reader.bytes_read())
        ASSERT_GE(reader.bytes_read(), before);
      EXPECT_EQ(reader.bytes_read(), bytes.size());
    }
  }
}

// tests/windows has its own form of the next two tests, with a locked file and a named pipe.
#ifndef _WIN32
TEST(GameReader, GoesOnAfterAFileThatCannotBeRead) {
  const ScratchFolder folder;
  write_file(folder.path() / "a.pgn", "h2e2");
  std::filesystem::create_symlink("nowhere", folder.path() / "b.pgn");
  write_file(folder.path() / "c.pgn", "b2e2");
  for (const int threads : kThreadCounts) {
    GameReader reader = GameReader::from_path(folder.path(), {.threads = threads});
    EXPECT_EQ(moves_of(reader.next().value()), "h2e2");
    try {
      static_cast<void>(reader.next());
      ADD_FAILURE() << "nothing was thrown";
    } catch (const std::runtime_error& error) {
      EXPECT_TRUE(has(error.what(), "b.pgn: No such file")) << error.what();
    }
    EXPECT_EQ(moves_of(reader.next().value()), "b2e2");
    EXPECT_FALSE(reader.next());
    EXPECT_FALSE(reader.next());
  }
}

TEST(GameReader, AnotherThreadCanStopItWhileItWaitsForAPipe) {
  for (const int threads : kThreadCounts) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    // The second game is not yet whole, and must not be taken for whole when the wait ends.
    const std::string_view text = "[Event \"a\"]\n1. h2e2 h9g7 *\n[Event \"b\"]\n1. h2e2\n";
    ASSERT_EQ(write(ends[1], text.data(), text.size()), text.size());
    GameReader reader =
        GameReader::from_path("/dev/fd/" + std::to_string(ends[0]), {.threads = threads});
    EXPECT_EQ(reader.next().value().plies, 2);
    std::thread waiter([&] { EXPECT_FALSE(reader.next()); });
    // Either order must work, but this makes it likely that the wait has begun.
    std::this_thread::sleep_for(std::chrono::milliseconds(60));
    reader.stop();
    waiter.join();
    for (const int end : ends) close(end);
  }
}
#endif

TEST(GameReader, GivesNothingOnceStoppedOrMovedFrom) {
  for (const int threads : kThreadCounts) {
    GameReader first = GameReader::from_bytes(numbered_games(5), {.threads = threads});
    EXPECT_EQ(first.next().value().number, 1);
    GameReader second = std::move(first);
    EXPECT_FALSE(first.next());  // NOLINT(bugprone-use-after-move)
    EXPECT_EQ(second.next().value().number, 2);
    second.stop();
    EXPECT_FALSE(second.next());
  }
}

/// What `read_games` gives a program that links only the core.
std::vector<Game> read_with_core(std::string_view bytes, const ReadOptions& options) {
  MemorySource source(bytes);
  std::vector<Game> games;
  open_core_source(source, plan_for(options))->for_each_game([&](const Game& game) {
    games.push_back(game);
  });
  return games;
}

TEST(Core, ReadsAllButArchivesAsTheWholeLibraryDoes) {
  const std::string xqf = read_file(source_dir() / "samples/games/thirteen-moves.xqf");
  for (const std::string& bytes :
       Strings{"", " \n", "hello\n", "PK", "XQ", std::string(600, '\0') + "x", numbered_games(3),
               xqf, xqf.substr(0, 1030), xqf + numbered_games(1)}) {
    for (const char* const name : {"", "a.pgn", "a.xqf", "a.zip", "a.z01", "a.che", "a.mxq"}) {
      EXPECT_EQ(origins_of(read_with_core(bytes, {.name = name})),
                origins_of(read_games(bytes, {.name = name})))
          << name << ' ' << bytes.size();
    }
  }
}

TEST(Core, SaysThatItCannotReadAnArchive) {
  const std::vector<Game> games = read_with_core(zip_of({{"a.pgn", "h2e2"}}), {.threads = 4});
  ASSERT_EQ(origins_of(games), Strings{"-#0 unsupported-format"});
  EXPECT_TRUE(has(games[0].diagnostics[0].message, "unpack it first"));
}

}  // namespace
}  // namespace xiangqi::testing
