// Tests the library's Windows-only behaviour. The script `run` tests the program itself.
#include <array>
#include <thread>

#include "platform/system.hpp"
#include "platform/windows/native.hpp"
#include "platform/writable_file.hpp"
#include "support/archives.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// Holds a file open as an editor might, allowing others only the access in `sharing`.
native::OwnedHandle hold_open(const std::filesystem::path& path, DWORD sharing) {
  return {CreateFileW(path.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr),
          CloseHandle};
}

TEST(WindowsPaths, AreSplitAtDrivesSlashesAndBackslashes) {
  for (const auto& [path, parent, name] :
       std::to_array<std::array<const char*, 3>>({{R"(C:\a\b.pgn)", R"(C:\a)", "b.pgn"},
                                                  {R"(C:\b)", R"(C:\)", "b"},
                                                  {"C:b", "C:", "b"},
                                                  {"a//b", "a", "b"},
                                                  {"/b", "/", "b"},
                                                  {"b", "", "b"},
                                                  {R"(\\?\C:\b)", R"(\\?\C:\)", "b"}})) {
    EXPECT_EQ(Path(path).parent().text(), parent);
    EXPECT_EQ(Path(path).name(), name);
  }
  EXPECT_EQ((Path("a") / "b").text(), "a/b");
  EXPECT_EQ((Path("a\\") / "b").text(), "a\\b");
  EXPECT_EQ((Path("a") / "D:/b").text(), "D:/b");
  EXPECT_EQ((Path() / "b").text(), "b");
}

TEST(WindowsPaths, FullPathsGetTheLongPathPrefix) {
  EXPECT_EQ(native::full_path("C:/a/../棋"), LR"(\\?\C:\棋)");
  EXPECT_EQ(native::full_path("//server/share/a"), LR"(\\?\UNC\server\share\a)");
  EXPECT_EQ(native::full_path("//?/C:/a"), LR"(\\?\C:\a)");
  EXPECT_TRUE(native::is_device(native::full_path("nul")));
}

TEST(WindowsPaths, ForbiddenNamesAreChanged) {
  EXPECT_EQ(with_allowed_names("CON/nul.a.pgn/Com1 .x/LPT²"), "_CON/_nul.a.pgn/_Com1 .x/_LPT²");
  EXPECT_EQ(with_allowed_names("a:b/c./d /<>\"|?*\\\t"), "a_b/c_/d_/________");
  EXPECT_EQ(with_allowed_names("console/com10/com/许银川.pgn"), "console/com10/com/许银川.pgn");
  EXPECT_EQ(comparable_name("Đấu.pgn"), comparable_name("đẤU.PGN"));
  EXPECT_NE(comparable_name("đấu"), comparable_name("đầu"));
}

TEST(WindowsPaths, WildcardsMatchWholeCharactersInAnyCase) {
  const ScratchFolder folder;
  for (const wchar_t* const name :
       {L"a/棋.pgn", L"a/ab.PGN", L"a/c.pgnx", L"a/.d.pgn", L"b/e.pgn", L"b/f"})
    write_file(folder.path() / name, "");
  const std::string root = folder.path().generic_string() + '/';
  const auto matches = [&](const std::string& pattern) {
    std::string names;
    for (const std::string& path : input_paths({root + pattern}))
      names += path.substr(root.size()) + ' ';
    return names;
  };
  EXPECT_EQ(matches("a\\*.pgn"), "a/ab.PGN a/棋.pgn ");
  EXPECT_EQ(matches("*/?.pgn"), "a/棋.pgn b/e.pgn ");
  EXPECT_EQ(matches("*/f"), "b/f ");
  EXPECT_EQ(matches("b/*.*"), "b/e.pgn b/f ");
  EXPECT_EQ(matches("a/*.xqf"), "a/*.xqf ");
  EXPECT_EQ(matches("a\""), "a/ ");
}

TEST(WindowsFiles, ReadingGoesOnAfterALockedFile) {
  const ScratchFolder folder;
  for (const char* const name : {"a.pgn", "b.pgn", "c.pgn"})
    write_file(folder.path() / name, "h2e2");
  const native::OwnedHandle lock = hold_open(folder.path() / "b.pgn", 0);
  GameReader reader = GameReader::from_path(folder.path().string());
  EXPECT_TRUE(reader.next());
  EXPECT_THROW(static_cast<void>(reader.next()), std::runtime_error);
  EXPECT_TRUE(reader.next());
  EXPECT_FALSE(reader.next());
}

TEST(WindowsFiles, AFailedCommitKeepsTheOldFileAndCanTakeAnotherName) {
  const ScratchFolder folder;
  const std::filesystem::path path = folder.path() / "a.pgn";
  write_file(path, "old");
  {
    WritableFile file(path.string());
    file.write("new");
    file.close();
    const native::OwnedHandle lock = hold_open(path, FILE_SHARE_READ);
    EXPECT_THROW(file.commit(), std::system_error);
    EXPECT_FALSE(file.commit_as_new(path.string()));
    EXPECT_TRUE(file.commit_as_new((folder.path() / "a.new.pgn").string()));
  }
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(read_file(folder.path() / "a.new.pgn"), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST(WindowsFiles, AnotherThreadCanStopAReaderThatWaitsForAPipe) {
  const std::string name = R"(\\.\pipe\xiangqi-test)";
  const native::OwnedHandle pipe(
      CreateNamedPipeA(name.c_str(), PIPE_ACCESS_OUTBOUND, 0, 1, 4096, 4096, 0, nullptr),
      CloseHandle);
  std::thread writer([&] {
    ConnectNamedPipe(pipe.get(), nullptr);
    EXPECT_TRUE(
        native::write_all(pipe.get(), "[Event \"a\"]\n1. h2e2 h9g7 *\n[Event \"b\"]\n1. h2e2\n"));
  });
  GameReader reader = GameReader::from_path(name);
  EXPECT_EQ(reader.next().value().plies, 2);
  writer.join();
  std::thread waiter([&] { EXPECT_FALSE(reader.next()); });
  reader.stop();
  waiter.join();
}

TEST(WindowsFiles, WritingToAPipeWithoutAReaderFailsAsBrokenPipe) {
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  ASSERT_NE(CreatePipe(&reading, &writing, nullptr, 0), 0);
  const native::OwnedHandle owner(writing, CloseHandle);
  CloseHandle(reading);
  EXPECT_FALSE(native::write_all(writing, "a"));
  EXPECT_EQ(native::last_error(), std::errc::broken_pipe);
}

TEST(WindowsArchives, MembersKeepTheirNames) {
  const auto name_in = [](const std::string& archive) {
    return read_one(archive, {.name = "a"}).file;
  };
  // The second byte of 許 in Big5 is a backslash.
  for (const auto& [name, encoding] :
       {std::pair("許銀川對局.pgn", "big5"), {"许银川对局.pgn", "gbk"}, {"và.pgn", "utf-8"}}) {
    const std::string expected = std::string("a/") + name;
    EXPECT_EQ(name_in(zip_of({{encoded(name, encoding), "h2e2"}})), expected);
    EXPECT_EQ(name_in(rar4_of({{encoded(name, encoding), "h2e2"}})), expected);
    EXPECT_EQ(name_in(zip_of({{name, "h2e2", 0x800}})), expected);
    EXPECT_EQ(name_in(rar5_of({{name, "h2e2"}})), expected);
  }
}

/// An object whose destructor checks that its memory has not already been freed and reused.
struct FreedMemoryDetector {
  std::array<std::uint64_t, 4> marks{1, 2, 3, 4};
  ~FreedMemoryDetector() {
    // These allocations overwrite any memory that has just been freed.
    std::vector<std::vector<char>> blocks(3000);
    for (std::size_t i = 0; i < blocks.size(); ++i) blocks[i].assign(8 + i % 64, 'x');
    EXPECT_EQ(marks, (std::array<std::uint64_t, 4>{1, 2, 3, 4}));
  }
};

TEST(WindowsThreads, DestroyThreadLocalObjectsBeforeFreeingTheirMemory) {
  for (int i = 0; i < 3; ++i)
    std::thread([] { thread_local const FreedMemoryDetector detector; }).join();
}

}  // namespace
}  // namespace xiangqi::testing
