// One game in each binary and XML format, laid out here by hand from the formats' descriptions.
// A round trip would pass if a reader and its writer shared a mistake; these tests would not.
#include <array>
#include <initializer_list>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

// Black's general on d9 and chariot on a8, Red's general on e0 and chariot on i1. No point is the
// mirror image of another, and Black moves first.
constexpr std::string_view kLaidOutStart = "3k5/r8/9/9/9/9/9/9/8R/4K4 b - - 0 1";
/// The moves and comments of the sample game, as `tree_text` writes them.
constexpr std::string_view kLaidOutTree = "{a\nb} a8a7 {好} (a8b8) i1d1";
/// The Red player's name, 小王, in GBK and then in UTF-16LE.
constexpr std::string_view kNameInGbk = "\xD0\xA1\xCD\xF5";
constexpr std::string_view kNameInUtf16 = "\x0F\x5C\x8B\x73";

/// The sample game that every file here holds, read from PGN.
Game the_game() {
  return read_one(fmt::format("[Red \"小王\"][FEN \"{}\"] {} 1-0", kLaidOutStart, kLaidOutTree));
}

/// Expects the game to be the sample game, read from this format without a diagnostic.
void expect_the_game(const Game& game, std::string_view format) {
  EXPECT_EQ(game.format, format);
  EXPECT_EQ(format_fen(game.start), kLaidOutStart);
  EXPECT_EQ(tree_text(game), kLaidOutTree);
  EXPECT_EQ(tag(game, "Red"), "小王");
  EXPECT_EQ(game.result, Result::kRedWins);
  EXPECT_EQ(codes_of(game), "");
}

/// Compares two files and names the first byte that differs, as the files are too long to print.
void expect_bytes(std::string_view written, std::string_view expected) {
  ASSERT_EQ(written.size(), expected.size());
  for (std::size_t i = 0; i < written.size(); ++i) ASSERT_EQ(written[i], expected[i]) << i;
}

/// A string with one byte for each value.
std::string octets(std::initializer_list<unsigned> values) {
  std::string bytes;
  for (const unsigned value : values) bytes += static_cast<char>(value);
  return bytes;
}

/// The number as four bytes, the lowest first.
std::string u32(std::size_t number) {
  const auto value = static_cast<unsigned>(number);
  return octets({value, value >> 8U, value >> 16U, value >> 24U});
}

/// The text preceded by its size as four bytes.
std::string with_length(std::string_view text) { return u32(text.size()).append(text); }

/// Overwrites the file's bytes at the offset.
void put_at(std::string& file, std::size_t offset, std::string_view bytes) {
  file.replace(offset, bytes.size(), bytes);
}

/// The 32 bytes that give each piece's point, in the order RNBAKABNRCCPPPPP, Red's and then
/// Black's. All but the four pieces of the sample game are `absent`.
std::string slots(unsigned red_chariot, unsigned red_general, unsigned black_chariot,
                  unsigned black_general, unsigned absent) {
  std::string bytes(32, static_cast<char>(absent));
  put_at(bytes, 0, octets({red_chariot}));
  put_at(bytes, 4, octets({red_general}));
  put_at(bytes, 16, octets({black_chariot}));
  put_at(bytes, 20, octets({black_general}));
  return bytes;
}

// The 1,024-byte header of the sample game in XQF, where a point is 10 * file + rank.
std::string xqf_header() {
  std::string file(1024, '\0');
  put_at(file, 0, "XQ\x0A");
  put_at(file, 16, slots(81, 40, 8, 39, 255));
  put_at(file, 50, octets({1, 1}));  // Black moves, Red wins.
  put_at(file, 64, octets({2}));     // A middlegame.
  put_at(file, 304, octets({4}).append(kNameInGbk));
  return file;
}

TEST(FileLayouts, PlainXqf) {
  const std::string file = xqf_header() +                                                 //
                           octets({24, 32, 0xF0, 0xFF}) + with_length("a\r\nb") +         //
                           octets({8 + 24, 7 + 32, 0xFF, 0}) + with_length("\xBA\xC3") +  //
                           octets({81 + 24, 31 + 32, 0, 0}) + u32(0) +                    //
                           octets({8 + 24, 18 + 32, 0, 0}) + u32(0);
  expect_the_game(read_one(file), "xqf");
  expect_bytes(write_game(the_game(), "xqf").bytes, file);
}

TEST(FileLayouts, ScrambledXqf) {
  // The key bytes 21 43 65 37 give these four keys. With the mask 5A and the bytes 81 14 28 C3,
  // they let the bits 81 56 68 D3 of the fixed phrase through.
  constexpr unsigned kPiece = 9;
  constexpr unsigned kFrom = 187;
  constexpr unsigned kTo = 129;
  constexpr unsigned kComment = 9282;
  constexpr std::array<unsigned, 4> kBits{0x81, 0x56, 0x68, 0xD3};
  constexpr std::string_view kPhrase = "[(C) Copyright Mr. Dong Shiwei.]";
  // The low five bits of the flags and the byte after them are noise.
  const auto node = [](unsigned from, unsigned to, unsigned flags) {
    return octets({from + 24 + kFrom, to + 32 + kTo, flags | 0x15U, 0x9D});
  };
  std::string tree = node(1, 2, 0xA0) + u32(4 + kComment) + "a\r\nb" +    //
                     node(8, 7, 0xE0) + u32(2 + kComment) + "\xBA\xC3" +  //
                     node(81, 31, 0) + node(8, 18, 0);
  for (std::size_t i = 0; i < tree.size(); ++i) {
    const unsigned key = static_cast<unsigned char>(kPhrase[i % 32]) & kBits[i % 4];
    tree[i] = static_cast<char>(static_cast<unsigned char>(tree[i]) + key);
  }
  const std::string points = slots(81 + kPiece, 40 + kPiece, 8 + kPiece, 39 + kPiece, 255 + kPiece);
  for (const unsigned version : {11U, 12U, 18U}) {
    SCOPED_TRACE(version);
    std::string file = xqf_header();
    put_at(file, 2,
           octets({version, 0x5A, 0, 0, 0, 0, 0x81, 0x14, 0x28, 0xC3, 0x21, 0x43, 0x65, 0x37}));
    const std::size_t first_slot = version == 11 ? 0 : (kPiece + 1) % 32;
    put_at(file, 16, points.substr(first_slot) + points.substr(0, first_slot));
    expect_the_game(read_one(file + tree), "xqf");
  }
}

/// The offsets and sizes that differ between the versions of CBR.
struct CbrLayout {
  unsigned version;
  std::size_t red, kind, result, side, board, tree;
  unsigned a8, a7, b8, i1, d1;
};
constexpr CbrLayout kCbr1{1, 948, 1784, 1820, 1856, 1864, 1958, 0x01, 0x02, 0x11, 0x88, 0x38};
constexpr CbrLayout kCbr2{2, 1076, 2040, 2076, 2112, 2120, 2214, 9, 18, 10, 80, 75};
constexpr std::string_view kAnyGuid = "0123456789abcdef";

/// The sample game as a CBR file of the version that `at` describes.
std::string cbr_file(const CbrLayout& at, std::string_view guid) {
  std::string file(at.tree, '\0');
  put_at(file, 0, "CCBridge Record");
  put_at(file, 19, octets({at.version}).append(guid));
  put_at(file, at.red, kNameInUtf16);
  put_at(file, at.kind, octets({1}));
  put_at(file, at.result, octets({1}));
  put_at(file, at.side, octets({2, 0, 0, 0, 1}));  // Black moves, at move 1.
  put_at(file, at.board + 3, octets({0x25}));
  put_at(file, at.board + 9, octets({0x21}));
  put_at(file, at.board + 80, octets({0x11}));
  put_at(file, at.board + 85, octets({0x15}));
  put_at(file, at.board + 90, u32(0xFFFFFFFF));
  return file + octets({4, 0, 0, 0}) + with_length(octets({'a', 0, '\r', 0, '\n', 0, 'b', 0})) +
         octets({6, 0, at.a8, at.a7}) + with_length(octets({0x7D, 0x59})) +
         octets({1, 0, at.i1, at.d1}) + octets({1, 0, at.a8, at.b8});
}

TEST(FileLayouts, Cbr) {
  expect_the_game(read_one(cbr_file(kCbr1, kAnyGuid)), "cbr");
  expect_the_game(read_one(cbr_file(kCbr2, kAnyGuid)), "cbr");
  // The writer may choose any GUID, so the GUID is not compared.
  const std::string written = write_game(the_game(), "cbr").bytes;
  expect_bytes(written, cbr_file(kCbr2, written.substr(20, 16)));
}

/// The offset of the directory of games in a CBL file.
constexpr std::size_t kCblDirectory = 66624;
/// The offset of the first game's data in a CBL file whose directory has 128 entries.
constexpr std::size_t kCblBlocks = kCblDirectory + std::size_t{276} * 128;

/// A CBL library that holds only the sample game.
std::string cbl_file(std::string_view library_guid, std::string_view guid) {
  const std::string record = cbr_file(kCbr2, guid);
  std::string file(kCblBlocks + 4096, '\0');
  put_at(file, 0, "CCBridgeLibrary");
  put_at(file, 16, u32(3).append(library_guid));
  put_at(file, 52, u32(0x7FFFFFFF) + u32(0) + u32(128));
  put_at(file, kCblDirectory, u32(7) + u32(0) + u32(1) + u32(record.size()));
  // Windows writes the first three groups of a GUID with their bytes reversed.
  std::string text = "{";
  for (const unsigned i : {3U, 2U, 1U, 0U, 5U, 4U, 7U, 6U, 8U, 9U, 10U, 11U, 12U, 13U, 14U, 15U}) {
    if (i == 5 || i == 7 || i == 8 || i == 10) text += '-';
    text += fmt::format("{:02X}", static_cast<unsigned char>(guid[i]));
  }
  put_at(file, kCblDirectory + 20, encoded(text + '}', "utf-16le"));
  put_at(file, kCblBlocks, record);
  return file;
}

TEST(FileLayouts, CblVersion3) {
  std::string file = cbl_file(kAnyGuid, kAnyGuid);
  put_at(file, 64, octets({'L', 0}));
  const Game game = read_one(file);
  expect_the_game(game, "cbl");
  EXPECT_EQ(tag(game, "Library"), "L");
  const std::string written = write_game(the_game(), "cbl").bytes;
  expect_bytes(written, cbl_file(written.substr(20, 16), written.substr(kCblBlocks + 20, 16)));
}

TEST(FileLayouts, CblVersion2) {
  const std::string none = u32(0);
  const std::string stamps(38, ' ');
  // On the board, a point is 16 * (file + 1) + row + 1; in a move, 16 * file + row.
  const std::string game =
      slots(0x99, 0x5A, 0x12, 0x41, 0) + u32(4) + none + u32(1) + repeated(none, 5) +
      with_length(kNameInGbk) + none + u32(1) + repeated(none, 4) + with_length("a||b") +
      octets({0}) + stamps + u32(3) +
      octets({1, 0, 0x01, 0x02, 9, 9, 2, 0, 0x88, 0x38, 9, 9, 1, 0, 0x01, 0x11, 9, 9}) +
      "\xBA\xC3\r\n\r\n\r\n";
  const std::string body = repeated(none, 5) + stamps + u32(1) + none + u32(4 + game.size()) + game;
  expect_the_game(read_one("CCBridge" + u32(0x15) + u32(0) + with_length(body)), "cbl");
}

TEST(FileLayouts, Cbf) {
  const auto empty = [](std::string_view names) {
    std::string lines;
    for (const std::string& element : split(names, ' ')) lines += "    <" + element + " />\n";
    return lines;
  };
  const std::string file =
      "\xEF\xBB\xBF<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<ChineseChessRecord Version=\"1.0\">\n"
      "  <Head>\n" +
      empty("Name URL From ContestType Contest Round Group Table Date Site TimeRule") +
      "    <Red>小王</Red>\n" +
      empty(
          "RedTeam RedTime RedRating Black BlackTeam BlackTime BlackRating Referee Recorder "
          "Commentator CommentatorURL Creator CreatorURL DateCreated DateModified ECCO") +
      R"(    <RecordType>1</RecordType>
    <RecordKind />
    <RecordResult>1</RecordResult>
    <ResultType />
    <FEN>3k5/r8/9/9/9/9/9/9/8R/4K4 b - - 0 1</FEN>
  </Head>
  <MoveList>
    <Move value="00-00"><![CDATA[a
b]]></Move>
    <Move value="01-02" branch="1"><![CDATA[好]]></Move>
    <Move value="88-38" end="1" />
    <Move value="01-11" end="1" />
  </MoveList>
</ChineseChessRecord>
)";
  expect_the_game(read_one(file), "cbf");
  EXPECT_EQ(write_game(the_game(), "cbf").bytes, file);
}

TEST(FileLayouts, Pfc) {
  expect_the_game(
      read_one(R"(<n version="2" win="1-0" red="小王" m="3k5/r8/9/9/9/9/9/9/8R/4K4 b" c="a&#10;b">)"
               R"(<n m="a8a7" c="好"><n m="i1d1" /></n><n m="a8b8" /></n>)"),
      "pfc");
}

TEST(FileLayouts, Dhtmlxq) {
  const std::string file = R"([DhtmlXQ]
[DhtmlXQ_red]小王[/DhtmlXQ_red]
[DhtmlXQ_result]红胜[/DhtmlXQ_result]
[DhtmlXQ_binit]8899999949999999999999999999999901999999309999999999999999999999[/DhtmlXQ_binit]
[DhtmlXQ_movelist]01028838[/DhtmlXQ_movelist]
[DhtmlXQ_move_0_1_1]0111[/DhtmlXQ_move_0_1_1]
[DhtmlXQ_comment0]a||b[/DhtmlXQ_comment0]
[DhtmlXQ_comment1]好[/DhtmlXQ_comment1]
[/DhtmlXQ]
)";
  expect_the_game(read_one(file), "dhtmlxq");
  EXPECT_EQ(write_game(the_game(), "dhtmlxq").bytes, file);
}

}  // namespace
}  // namespace xiangqi::testing
