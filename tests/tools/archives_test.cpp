// Damaged, truncated, concatenated and unsupported archives, and the names of their members.
#include "support/archives.hpp"

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

constexpr const char* kFirstArchivedGame =
    "[Event \"Cup 2019\"]\n[Red \"Ann\"]\n\n1. h2e2 h9g7 2. h0g2 *\n";
constexpr const char* kSecondArchivedGame = "[Event \"Open\"]\n[Red \"Bo\"]\n\n1. c3c4 g6g5 1-0\n";

constexpr std::size_t kLongestSignature = 10;

/// What reading an input gave: each game as "event: moves", and the diagnostics' codes and text.
struct ArchiveOutcome {
  Strings games;
  Strings codes;
  std::string messages;
};

class Archives : public Shell {
 protected:
  /// Maps a file extension to the bytes of an archive or compressed file that holds the two games.
  std::map<std::string, std::string> archive_of_each_kind() {
    put("a.pgn", kFirstArchivedGame);
    put("b.pgn", kSecondArchivedGame);
    std::map<std::string, std::string> kinds;
    for (const char* const kind : {"tar", "tar.gz", "tar.xz", "tar.bz2", "zip", "7z"})
      kinds[kind] = output_of(std::string("bsdtar caf x.") + kind + " a.pgn b.pgn; cat x." + kind);
    for (const auto& [kind, tool] :
         {std::pair{"gz", "gzip"}, {"xz", "xz"}, {"zst", "zstd"}, {"bz2", "bzip2"}})
      kinds[kind] = output_of(std::string("cat a.pgn b.pgn | ") + tool);
    const std::vector<ArchiveMember> members{{"a.pgn", kFirstArchivedGame},
                                             {"b.pgn", kSecondArchivedGame}};
    kinds["stored.zip"] = zip_of(members);
    kinds["4.rar"] = rar4_of(members);
    kinds["5.rar"] = rar5_of(members);
    return kinds;
  }

  static GameHandler collect_into(ArchiveOutcome& outcome) {
    return [&](const Game& game) {
      if (!game.tags.empty() || game.plies > 0)
        outcome.games.push_back(std::string(tag(game, "Event")) + ": " + moves_of(game));
      if (!game.diagnostics.empty()) outcome.codes.push_back(codes_of(game));
      for (const Diagnostic& diagnostic : game.diagnostics) outcome.messages += diagnostic.message;
    };
  }
  static ArchiveOutcome read_as_stream(const std::string& bytes) {
    ArchiveOutcome outcome;
    for (const Game& game : read_games(bytes)) collect_into(outcome)(game);
    return outcome;
  }
  [[nodiscard]] ArchiveOutcome read_as_file(const std::string& name,
                                            const std::string& bytes) const {
    put(name, bytes);
    ArchiveOutcome outcome;
    read_path((work() / name).string(), collect_into(outcome));
    return outcome;
  }
  [[nodiscard]] std::vector<ArchiveOutcome> read_as_file_and_stream(
      const std::string& kind, const std::string& bytes) const {
    return {read_as_file("x." + kind, bytes), read_as_stream(bytes)};
  }
  /// The members' names, joined by "|". Also checks that a file and a pipe give the same names.
  [[nodiscard]] std::string member_names_in(const std::string& bytes) const {
    put("x", bytes);
    const std::string list = " | jq -r '.file[2:]' | paste -sd '|'";
    const std::string names = output_of("xiangqi validate --json x" + list);
    EXPECT_EQ(output_of("cat x | xiangqi validate --json" + list), names);
    return names.substr(0, names.size() - 1);
  }

  const Strings both_games_{"Cup 2019: h2e2 h9g7 h0g2", "Open: c3c4 g6g5"};
  const Strings only_damaged_file_{"damaged-file"};
  const Strings only_unsupported_format_{"unsupported-format"};
};

TEST_F(Archives, AFlippedBitIsHarmlessOrReportedAndNeverGivesAWrongGame) {
  for (const auto& [kind, bytes] : archive_of_each_kind()) {
    if (kind == "tar") continue;  // A tar has no checksum of its members' content.
    int harmful = 0;
    std::mt19937 random(10);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      std::string flipped = bytes;
      flipped[at] = static_cast<char>(flipped[at] ^ 1 << random() % 8);
      for (const ArchiveOutcome& got : read_as_file_and_stream(kind, flipped)) {
        if (got.games == both_games_ && got.codes.empty()) continue;
        ++harmful;
        // A zip has no checksum of its headers, where a bit may claim a password or a method.
        const auto is_expected = [&, zip = kind.ends_with("zip")](const std::string& code) {
          return code == "damaged-file" || (zip && code == "unsupported-format");
        };
        EXPECT_TRUE(std::any_of(got.codes.begin(), got.codes.end(), is_expected))
            << kind << " at " << at << ": " << got.messages;
        for (const std::string& game : got.games)
          EXPECT_TRUE(game == both_games_[0] || game == both_games_[1])
              << kind << " at " << at << ": " << game;
      }
    }
    EXPECT_GT(harmful, 100) << kind;
  }
}

TEST_F(Archives, TruncationAtAnyByteGivesOneErrorAndNoPartialGame) {
  for (const auto& [kind, bytes] : archive_of_each_kind()) {
    // A tar may end anywhere in the padding after its first empty block.
    const std::size_t end =
        kind == "tar" ? (bytes.find_last_not_of('\0') / 512 + 2) * 512 : bytes.size();
    for (std::size_t size = 0; size < end; ++size) {
      // Without its whole signature, the start of an archive may be taken for text that has no
      // game.
      const bool has_signature = size >= (kind == "tar" ? 262 : kLongestSignature);
      std::vector<ArchiveOutcome> ways = read_as_file_and_stream(kind, bytes.substr(0, size));
      if (!has_signature) ways.pop_back();
      for (const ArchiveOutcome& got : ways) {
        EXPECT_TRUE(got.codes == only_damaged_file_ ||
                    (!has_signature && got.codes == Strings{"no-game"}))
            << kind << " cut to " << size << ": " << got.messages;
        EXPECT_TRUE(got.games.size() <= 2 &&
                    std::equal(got.games.begin(), got.games.end(), both_games_.begin()))
            << kind << " cut to " << size;
      }
    }
  }
}

TEST_F(Archives, AFileInAFolderThatIsTruncatedInItsSignatureIsAnErrorAndNotSkipped) {
  put("d/a.pgn", kFirstArchivedGame);
  put("d/empty.zip", "");
  put("d/short.rar", "Rar!");
  EXPECT_EQ(run("xiangqi validate --json d | jq -r 'select(.ok | not).file'").out,
            "d/empty.zip\nd/short.rar\n");
}

TEST_F(Archives, TheMemberAfterADamagedMemberIsStillRead) {
  const std::vector<ArchiveMember> members{{"a.pgn", kFirstArchivedGame},
                                           {"b.pgn", kSecondArchivedGame}};
  for (std::string bytes : {zip_of(members), rar4_of(members), rar5_of(members)}) {
    bytes[bytes.find("2019")] = '1';
    for (const ArchiveOutcome& got : read_as_file_and_stream("bin", bytes)) {
      EXPECT_EQ(got.codes, only_damaged_file_);
      EXPECT_EQ(got.games, Strings{both_games_[1]});
    }
  }
}

TEST_F(Archives, AWrongGzipChecksumIsFoundAroundATarInsideAZipAndInALaterStream) {
  const auto kinds = archive_of_each_kind();
  const auto with_wrong_crc = [&](const char* kind) {
    std::string bytes = kinds.at(kind);
    bytes[bytes.size() - 8] ^= 1;
    return bytes;
  };
  for (const std::string& bytes :
       {with_wrong_crc("tar.gz"), zip_of({{"g.pgn.gz", with_wrong_crc("gz")}})}) {
    EXPECT_EQ(read_as_stream(bytes).codes, only_damaged_file_);
    EXPECT_EQ(read_as_stream(bytes).games, Strings());
  }
  const ArchiveOutcome second = read_as_stream(kinds.at("gz") + with_wrong_crc("gz"));
  EXPECT_EQ(second.codes, only_damaged_file_);
  EXPECT_EQ(second.games, both_games_);
}

TEST_F(Archives, DamageAtTheEndOfALargeStreamWarnsThatItsGamesMayBeWrong) {
  put("a.pgn", kFirstArchivedGame);
  // The tar ends long before the gzip stream does, so the checksum is found only by reading on.
  std::string bytes = output_of("(tar c a.pgn; head -c 6000000 /dev/zero) | gzip");
  EXPECT_EQ(read_as_stream(bytes).codes, Strings());
  bytes[bytes.size() - 1] ^= 1;
  const ArchiveOutcome got = read_as_stream(bytes);
  EXPECT_EQ(got.codes, only_damaged_file_);
  EXPECT_PRED2(has, got.messages, "the games read from it may be wrong");
}

TEST_F(Archives, BytesAppendedToAnArchiveAreReadOrReported) {
  auto kinds = archive_of_each_kind();
  kinds["pgn"] = std::string(kFirstArchivedGame) + kSecondArchivedGame;
  const Strings all{both_games_[0], both_games_[1], both_games_[0], both_games_[1]};
  for (const auto& [first, front] : kinds) {
    if (first == "pgn") continue;
    const bool has_detectable_end = !first.ends_with("xz") && first != "zst";
    for (const auto& [second, back] : kinds) {
      for (const ArchiveOutcome& got : read_as_file_and_stream(first, front + back)) {
        const bool read = got.games == all && got.codes.empty();
        // Two compressed files of one kind unpack as a single stream. If the second is a tar, its
        // headers are then read as stray text after the first file's games.
        const bool warned = second == "tar." + first && got.games == all && !got.codes.empty();
        EXPECT_TRUE(read || warned || (!has_detectable_end && got.codes == only_damaged_file_))
            << first << " + " << second << ": " << got.messages;
      }
    }
    if (!has_detectable_end) continue;
    for (const ArchiveOutcome& got : read_as_file_and_stream(first, front + std::string(700, '\0')))
      EXPECT_TRUE(got.games == both_games_ && got.codes.empty()) << first;
    for (const ArchiveOutcome& got : read_as_file_and_stream(first, front + "\1\2\3"))
      EXPECT_TRUE(got.games == both_games_ && got.codes == only_damaged_file_) << first;
    for (const ArchiveOutcome& got : read_as_file_and_stream(first, front + "Goodbye\n"))
      EXPECT_TRUE(got.games == both_games_ && got.codes == Strings{"no-game"}) << first;
  }
}

TEST_F(Archives, AnUnsupportedMemberIsRefusedAndTheOtherMemberIsRead) {
  const ArchiveMember readable{"b.pgn", kSecondArchivedGame};
  // Flag 1 in a zip, flag 4 in RAR 4 and extra record 1 in RAR 5 mean a password. RAR 4 uses flag
  // 0x10 for a solid member.
  const auto odd = [](unsigned flags, unsigned method, std::string extra = "") {
    return ArchiveMember{"a.pgn", kFirstArchivedGame, flags, method, std::move(extra)};
  };
  for (const auto& [bytes, words] : std::vector<std::pair<std::string, const char*>>{
           {zip_of({odd(1, 0), readable}), "password"},
           {zip_of({odd(0, 9), readable}), "method"},
           {zip_of({odd(0, 6), readable}), "method"},
           {rar4_of({odd(4, 0), readable}), "password"},
           {rar4_of({odd(0, 3), readable}), "method"},
           {rar4_of({readable, odd(0x10, 0), odd(0x10, 0)}, 8), "method"},
           {rar5_of({odd(0, 0, "\1\1"), readable}), "password"},
           {rar5_of({odd(0, 1), readable}), "method"}}) {
    for (const ArchiveOutcome& got : read_as_file_and_stream("bin", bytes)) {
      EXPECT_EQ(got.codes, only_unsupported_format_) << words;
      EXPECT_EQ(got.games, Strings{both_games_[1]}) << words;
      EXPECT_PRED2(has, got.messages, words);
      EXPECT_PRED2(has, got.messages, "unpack it first");
    }
  }
}

TEST_F(Archives, EncryptedAndSplitArchivesGiveOneErrorAndNoGame) {
  const auto kinds = archive_of_each_kind();
  const std::string zip = kinds.at("stored.zip");
  const ArchiveMember member{"a.pgn", kFirstArchivedGame};
  // The last volume of a zip begins in the middle of a member, and its end record numbers the disk.
  std::string last_volume = zip.substr(5);
  last_volume[last_volume.size() - 18] = 1;
  for (const auto& [name, bytes] : std::map<std::string, std::string>{
           {"x.zip", last_volume},
           {"text.zip", std::string(kFirstArchivedGame) + std::string(9000, '\n') + last_volume},
           {"hidden.rar", rar4_of({}, 0x80)},
           {"password.zip",
            output_of(
                "bsdtar caf p.zip --options encryption=aes256 --passphrase p a.pgn; cat p.zip")},
           {"4.part1.rar", rar4_of({member}, 1)},
           {"5.part1.rar", rar5_of({member}, 1)},
           {"x.z02", zip.substr(5, 60)},
           {"x.7z.002", kinds.at("7z").substr(60)}}) {
    const ArchiveOutcome got = read_as_file(name, bytes);
    EXPECT_EQ(got.codes, only_unsupported_format_) << name;
    EXPECT_EQ(got.games, Strings()) << name;
  }
  // The first volume of a zip or 7z looks like a truncated archive.
  for (const auto& [name, bytes] :
       std::map<std::string, std::string>{{"x.z01", "PK\7\x08" + zip.substr(0, 60)},
                                          {"x.zip.001", zip.substr(0, 60)},
                                          {"x.7z.001", kinds.at("7z").substr(0, 60)}}) {
    const ArchiveOutcome got = read_as_file(name, bytes);
    EXPECT_EQ(got.codes, only_damaged_file_) << name;
    EXPECT_EQ(got.games, Strings()) << name;
  }
}

TEST_F(Archives, AnEmptyZipHasNoGameButIsNotDamaged) {
  for (const ArchiveOutcome& got : read_as_file_and_stream("zip", zip_of({})))
    EXPECT_EQ(got.codes, Strings{"no-game"});
}

TEST_F(Archives, ADownloadThatWasUnpackedButKeptItsNameIsRead) {
  EXPECT_EQ(read_as_file("a.pgn.gz", kFirstArchivedGame).games, Strings{both_games_[0]});
}

TEST_F(Archives, MemberNamesInGbkBig5AndUtf8AreDecoded) {
  // The GBK bytes of the first three names happen to be valid UTF-8. The second byte of 誠 in GBK,
  // and of 功 in Big5, is a backslash.
  for (const auto& [encoding, names] : std::vector<std::pair<const char*, Strings>>{
           {"gbk", {"郑惟桐.pgn"}},
           {"gbk", {"小谢.pgn"}},
           {"gbk", {"目录/陆伟 1.pgn"}},
           {"gbk", {"全国象棋赛.pgn", "陳誠.pgn", "魏.pgn"}},
           {"big5", {"成功.pgn"}},
           {"big5", {"許功蓋/棋譜.pgn", "功.pgn"}},
           {"utf-8",
            {"Lại Lý Huynh.pgn", "ô ăn.pgn", "Hương Sơn.pgn", "Jörg ½.pgn", "банк.pgn", "α.pgn",
             "郑惟桐.pgn"}}}) {
    std::vector<ArchiveMember> members;
    std::string expected;
    std::string list;
    for (const std::string& name : names) {
      members.push_back({encoded(name, encoding), "h2e2"});
      put("in/" + members.back().name, "h2e2");
      list += members.back().name + '\0';
      expected += (expected.empty() ? "" : "|") + name;
    }
    put("list", list);
    EXPECT_EQ(member_names_in(zip_of(members)), expected);
    EXPECT_EQ(member_names_in(rar4_of(members)), expected);
    EXPECT_EQ(member_names_in(output_of("tar c -C in --null -T list")), expected);
  }
}

TEST_F(Archives, ANameDeclaredAsUnicodeIsNotDecodedAsGbk) {
  const std::string odd = encoded("郑惟桐.pgn", "gbk");
  EXPECT_EQ(member_names_in(zip_of({{odd, "h2e2", 0x800}})), odd);
  EXPECT_EQ(member_names_in(rar4_of({{odd, "h2e2", 0x200}})), odd);
  EXPECT_EQ(member_names_in(rar5_of({{odd, "h2e2"}})), odd);
  // "up" is zip's Unicode Path extra field: a version, the CRC of the legacy name, and the name.
  const std::string field = '\1' + crc32_field("_.pgn") + odd;
  EXPECT_EQ(member_names_in(
                zip_of({{"_.pgn", "h2e2", 0, 0, "up" + little_endian(field.size(), 2) + field}})),
            odd);
  // RAR 4 stores a legacy name, a zero byte and then the name in compressed UTF-16. Here the UTF-16
  // is one full code unit, followed by two characters that are given by their low bytes.
  const std::string packed = std::string("?\\a\0\0\x80", 6) + encoded("棋", "utf-16le") + "\\a";
  EXPECT_EQ(member_names_in(rar4_of({{packed, "h2e2", 0x200}})), "棋/a");
  EXPECT_EQ(member_names_in(rar4_of({{encoded("成功\\成功.pgn", "big5"), "h2e2"}})),
            "成功/成功.pgn");
}

TEST_F(Archives, OutDirPutsTheMembersOfATarGzUnderItsFullName) {
  put("in/x.tar.gz", archive_of_each_kind().at("tar.gz"));
  EXPECT_EQ(output_of("xiangqi convert in --out-dir out; find out -type f | sort"),
            "out/x.tar.gz/a.pgn\nout/x.tar.gz/b.pgn\n");
}

using ReportedArchives = WithReferenceData;

TEST_F(ReportedArchives, DamagedSamplesGiveErrorsAndChineseMemberNamesAreDecoded) {
  for (const char* const name :
       {"bad-checksum-4.rar", "bad-checksum-5.rar", "bad-checksum.pgn.gz", "cut-in-a-header.rar"}) {
    const Ran ran = run("xiangqi validate " + (data("reports/damaged") / name).string());
    EXPECT_EQ(ran.status, 1) << name;
    EXPECT_PRED2(has, ran.out, "[damaged-file]");
  }
  EXPECT_EQ(output_of("cd " + data("reports/names").string() +
                      "; xiangqi validate --json big5.rar gbk.zip | jq -r .file"),
            "big5.rar/許功蓋.pgn\nbig5.rar/成功.pgn\nbig5.rar/ok.pgn\ngbk.zip/郑惟桐.pgn\ngbk.zip/"
            "许银川.pgn\n");
}

}  // namespace
}  // namespace xiangqi::testing
