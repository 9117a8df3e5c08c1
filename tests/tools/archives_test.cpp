// Damaged, cut, joined and unreadable archives, and the names of their members.
#include "support/archives.hpp"

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

constexpr const char* kFirstPacked =
    "[Event \"Cup 2019\"]\n[Red \"Ann\"]\n\n1. h2e2 h9g7 2. h0g2 *\n";
constexpr const char* kSecondPacked = "[Event \"Open\"]\n[Red \"Bo\"]\n\n1. c3c4 g6g5 1-0\n";

/// What an input gave: its games, each with its event and moves, and its faults.
struct Unpacked {
  Strings games;
  Strings codes;
  std::string messages;
};

class Archives : public Shell {
 protected:
  /// Two members, or for a compressed file the two games, by extension.
  std::map<std::string, std::string> every_kind() {
    put("a.pgn", kFirstPacked);
    put("b.pgn", kSecondPacked);
    std::map<std::string, std::string> kinds;
    for (const char* const kind : {"tar", "tar.gz", "tar.xz", "tar.bz2", "zip", "7z"})
      kinds[kind] = output_of(std::string("bsdtar caf x.") + kind + " a.pgn b.pgn; cat x." + kind);
    for (const auto& [kind, tool] :
         {std::pair{"gz", "gzip"}, {"xz", "xz"}, {"zst", "zstd"}, {"bz2", "bzip2"}})
      kinds[kind] = output_of(std::string("cat a.pgn b.pgn | ") + tool);
    const std::vector<Packed> members{{"a.pgn", kFirstPacked}, {"b.pgn", kSecondPacked}};
    kinds["stored.zip"] = zip_of(members);
    kinds["4.rar"] = rar4_of(members);
    kinds["5.rar"] = rar5_of(members);
    return kinds;
  }

  static GameHandler into(Unpacked& unpacked) {
    return [&](const Game& game) {
      if (!game.tags.empty() || game.plies > 0)
        unpacked.games.push_back(std::string(tag(game, "Event")) + ": " + moves_of(game));
      if (!game.diagnostics.empty()) unpacked.codes.push_back(codes_of(game));
      for (const Diagnostic& diagnostic : game.diagnostics) unpacked.messages += diagnostic.message;
    };
  }
  static Unpacked streamed(const std::string& bytes) {
    Unpacked unpacked;
    for (const Game& game : read_games(bytes)) into(unpacked)(game);
    return unpacked;
  }
  [[nodiscard]] Unpacked from_file(const std::string& name, const std::string& bytes) const {
    put(name, bytes);
    Unpacked unpacked;
    read_path((work() / name).string(), into(unpacked));
    return unpacked;
  }
  [[nodiscard]] std::vector<Unpacked> both_ways(const std::string& kind,
                                                const std::string& bytes) const {
    return {from_file("x." + kind, bytes), streamed(bytes)};
  }
  /// The members' names, which must not depend on whether the archive can seek.
  [[nodiscard]] std::string names_in(const std::string& bytes) const {
    put("x", bytes);
    const std::string list = " | jq -r '.file[2:]' | paste -sd '|'";
    const std::string names = output_of("xiangqi validate --json x" + list);
    EXPECT_EQ(output_of("cat x | xiangqi validate --json" + list), names);
    return names.substr(0, names.size() - 1);
  }

  const Strings both_{"Cup 2019: h2e2 h9g7 h0g2", "Open: c3c4 g6g5"};
  const Strings damaged_{"damaged-file"};
  const Strings unsupported_{"unsupported-format"};
};

TEST_F(Archives, EveryHarmfulFlipOfABitIsDamageAndGivesNoWrongGame) {
  for (const auto& [kind, bytes] : every_kind()) {
    if (kind == "tar") continue;  // It has no checksum of its members.
    int harmful = 0;
    std::mt19937 random(10);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      std::string flipped = bytes;
      flipped[at] = static_cast<char>(flipped[at] ^ 1 << random() % 8);
      for (const Unpacked& got : both_ways(kind, flipped)) {
        if (got.games == both_ && got.codes.empty()) continue;
        ++harmful;
        // A zip has no checksum of its headers, where a bit may claim a password or a method.
        const auto is_expected = [&, zip = kind.ends_with("zip")](const std::string& code) {
          return code == "damaged-file" || (zip && code == "unsupported-format");
        };
        EXPECT_TRUE(std::any_of(got.codes.begin(), got.codes.end(), is_expected))
            << kind << " at " << at << ": " << got.messages;
        for (const std::string& game : got.games)
          EXPECT_TRUE(game == both_[0] || game == both_[1]) << kind << " at " << at << ": " << game;
      }
    }
    EXPECT_GT(harmful, 100) << kind;
  }
}

TEST_F(Archives, EveryCutIsDamageOnceAndGivesNoHalfGame) {
  for (const auto& [kind, bytes] : every_kind()) {
    // A tar may end anywhere in the padding after its first empty block.
    const std::size_t end =
        kind == "tar" ? (bytes.find_last_not_of('\0') / 512 + 2) * 512 : bytes.size();
    for (std::size_t size = 0; size < end; ++size) {
      std::vector<Unpacked> ways = both_ways(kind, bytes.substr(0, size));
      // Without a name, it takes the whole signature to know an archive.
      if (size < (kind == "tar" ? 262 : 10)) ways.pop_back();
      for (const Unpacked& got : ways) {
        EXPECT_EQ(got.codes, damaged_) << kind << " cut to " << size << ": " << got.messages;
        EXPECT_TRUE(got.games.size() <= 2 &&
                    std::equal(got.games.begin(), got.games.end(), both_.begin()))
            << kind << " cut to " << size;
      }
    }
  }
}

TEST_F(Archives, ADamagedMemberCostsNoOther) {
  const std::vector<Packed> members{{"a.pgn", kFirstPacked}, {"b.pgn", kSecondPacked}};
  for (std::string bytes : {zip_of(members), rar4_of(members), rar5_of(members)}) {
    bytes[bytes.find("2019")] = '1';
    for (const Unpacked& got : both_ways("bin", bytes)) {
      EXPECT_EQ(got.codes, damaged_);
      EXPECT_EQ(got.games, Strings{both_[1]});
    }
  }
}

TEST_F(Archives, GzipIsCheckedWhereverItIs) {
  const auto kinds = every_kind();
  const auto spoiled = [&](const char* kind) {
    std::string bytes = kinds.at(kind);
    bytes[bytes.size() - 8] ^= 1;
    return bytes;
  };
  for (const std::string& bytes : {spoiled("tar.gz"), zip_of({{"g.pgn.gz", spoiled("gz")}})}) {
    EXPECT_EQ(streamed(bytes).codes, damaged_);
    EXPECT_EQ(streamed(bytes).games, Strings());
  }
  const Unpacked second = streamed(kinds.at("gz") + spoiled("gz"));
  EXPECT_EQ(second.codes, damaged_);
  EXPECT_EQ(second.games, both_);
}

TEST_F(Archives, ALargeStreamIsCheckedToItsEndAndItsGamesAreCalledInDoubt) {
  put("a.pgn", kFirstPacked);
  // The tar ends long before the stream does.
  std::string bytes = output_of("(tar c a.pgn; head -c 6000000 /dev/zero) | gzip");
  EXPECT_EQ(streamed(bytes).codes, Strings());
  bytes[bytes.size() - 1] ^= 1;
  const Unpacked got = streamed(bytes);
  EXPECT_EQ(got.codes, damaged_);
  EXPECT_PRED2(has, got.messages, "the games read from it may be wrong");
}

TEST_F(Archives, WhatFollowsOneIsReadOrReported) {
  auto kinds = every_kind();
  kinds["pgn"] = std::string(kFirstPacked) + kSecondPacked;
  const Strings all{both_[0], both_[1], both_[0], both_[1]};
  for (const auto& [first, front] : kinds) {
    if (first == "pgn") continue;
    const bool tells_its_end = !first.ends_with("xz") && first != "zst";
    for (const auto& [second, back] : kinds) {
      for (const Unpacked& got : both_ways(first, front + back)) {
        const bool read = got.games == all && got.codes.empty();
        // Streams of one kind are one stream, and there a tar's header follows text.
        const bool warned = second == "tar." + first && got.games == all && !got.codes.empty();
        EXPECT_TRUE(read || warned || (!tells_its_end && got.codes == damaged_))
            << first << " + " << second << ": " << got.messages;
      }
    }
    if (!tells_its_end) continue;
    for (const Unpacked& got : both_ways(first, front + std::string(700, '\0')))
      EXPECT_TRUE(got.games == both_ && got.codes.empty()) << first;
    for (const Unpacked& got : both_ways(first, front + "\1\2\3"))
      EXPECT_TRUE(got.games == both_ && got.codes == damaged_) << first;
    for (const Unpacked& got : both_ways(first, front + "Goodbye\n"))
      EXPECT_TRUE(got.games == both_ && got.codes == Strings{"no-game"}) << first;
  }
}

TEST_F(Archives, AMemberThatCannotBeUnpackedIsUnsupportedAndCostsNoOther) {
  const Packed sound{"b.pgn", kSecondPacked};
  const auto odd = [](unsigned flags, unsigned method, std::string extra = "") {
    return Packed{"a.pgn", kFirstPacked, flags, method, std::move(extra)};
  };
  for (const auto& [bytes, words] : std::vector<std::pair<std::string, const char*>>{
           {zip_of({odd(1, 0), sound}), "password"},
           {zip_of({odd(0, 9), sound}), "Deflate64"},
           {zip_of({odd(0, 6), sound}), "method 6"},
           {rar4_of({odd(4, 0), sound}), "password"},
           {rar4_of({odd(0, 3), sound}), "RAR 1 or 2"},
           {rar4_of({sound, odd(2, 0)}, 1), "volumes"},
           {rar4_of({odd(1, 0), sound}, 1), "volumes"},
           {rar4_of({sound}, 1), "volumes"},
           {rar4_of({sound, odd(0x10, 0), odd(0x10, 0)}, 8), "solid"},
           {rar5_of({odd(0, 0, "\1\1"), sound}), "password"},
           {rar5_of({odd(0, 1), sound}), "method"},
           {rar5_of({sound, odd(0x10, 0)}, 1), "volumes"}}) {
    for (const Unpacked& got : both_ways("bin", bytes)) {
      EXPECT_EQ(got.codes, unsupported_) << words;
      EXPECT_EQ(got.games, Strings{both_[1]}) << words;
      EXPECT_PRED2(has, got.messages, words);
      EXPECT_PRED2(has, got.messages, "unpack it first");
    }
  }
}

TEST_F(Archives, AWholeArchiveThatCannotBeUnpackedIsUnsupported) {
  const auto kinds = every_kind();
  const std::string zip = kinds.at("stored.zip");
  std::string last_volume = zip.substr(5);
  last_volume[last_volume.size() - 18] = 1;
  for (const auto& [name, bytes] : std::map<std::string, std::string>{
           {"hidden.rar", rar4_of({}, 0x80)},
           {"password.zip",
            output_of(
                "bsdtar caf p.zip --options encryption=aes256 --passphrase p a.pgn; cat p.zip")},
           {"x.z01", "PK\7\x08" + zip.substr(0, 60)},
           {"x.z02", zip.substr(5, 60)},
           {"x.zip", last_volume},
           {"x.zip.001", zip.substr(0, 60)},
           {"x.7z.001", kinds.at("7z").substr(0, 60)},
           {"x.7z.002", kinds.at("7z").substr(60)}}) {
    EXPECT_EQ(from_file(name, bytes).codes, unsupported_) << name;
  }
}

TEST_F(Archives, AnEmptyOneIsNoDamage) {
  for (const Unpacked& got : both_ways("zip", zip_of({}))) EXPECT_EQ(got.codes, Strings{"no-game"});
}

TEST_F(Archives, ADownloadThatWasUnpackedButKeptItsNameIsRead) {
  EXPECT_EQ(from_file("a.pgn.gz", kFirstPacked).games, Strings{both_[0]});
}

TEST_F(Archives, MembersKeepTheirNames) {
  // In GBK the first three are valid UTF-8, and 誠 and 功 end in a backslash.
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
    std::vector<Packed> members;
    std::string expected;
    std::string list;
    for (const std::string& name : names) {
      members.push_back({encoded(name, encoding), "h2e2"});
      put("in/" + members.back().name, "h2e2");
      list += members.back().name + '\0';
      expected += (expected.empty() ? "" : "|") + name;
    }
    put("list", list);
    EXPECT_EQ(names_in(zip_of(members)), expected);
    EXPECT_EQ(names_in(rar4_of(members)), expected);
    EXPECT_EQ(names_in(output_of("tar c -C in --null -T list")), expected);
  }
}

TEST_F(Archives, ANameThatIsSaidToBeUnicodeIsNotGuessedAt) {
  const std::string odd = encoded("郑惟桐.pgn", "gbk");
  EXPECT_EQ(names_in(zip_of({{odd, "h2e2", 0x800}})), odd);
  EXPECT_EQ(names_in(rar4_of({{odd, "h2e2", 0x200}})), odd);
  EXPECT_EQ(names_in(rar5_of({{odd, "h2e2"}})), odd);
  const std::string field = '\1' + checksum("_.pgn") + odd;
  EXPECT_EQ(names_in(zip_of({{"_.pgn", "h2e2", 0, 0, "up" + little(field.size(), 2) + field}})),
            odd);
  // After the old name, RAR packs UTF-16: here one whole unit, and then two low bytes.
  const std::string packed = std::string("?\\a\0\0\x80", 6) + encoded("棋", "utf-16le") + "\\a";
  EXPECT_EQ(names_in(rar4_of({{packed, "h2e2", 0x200}})), "棋/a");
  EXPECT_EQ(names_in(rar4_of({{encoded("成功\\成功.pgn", "big5"), "h2e2"}})), "成功/成功.pgn");
}

TEST_F(Archives, MembersOfACompressedTarStayUnderItsWholeName) {
  put("in/x.tar.gz", every_kind().at("tar.gz"));
  EXPECT_EQ(output_of("xiangqi convert in --out-dir out; find out -type f | sort"),
            "out/x.tar.gz/a.pgn\nout/x.tar.gz/b.pgn\n");
}

using ReportedArchives = WithReferenceData;

TEST_F(ReportedArchives, AreDamagedOrKeepTheirNames) {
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
