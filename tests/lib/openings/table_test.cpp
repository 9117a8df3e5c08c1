#include "openings/table.hpp"

#include <set>

#include "messages/failure.hpp"
#include "openings/table_text.hpp"
#include "support/support.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

/// The ECCO code of a game with these moves, or "none".
std::string ecco_of(std::string_view moves, const EccoTable& table = EccoTable::built_in()) {
  const std::optional<Ecco> code =
      table.classify(read_one("[Event \"e\"]\n\n" + std::string(moves) + " *"));
  return code ? std::string(name(*code)) : "none";
}

/// The first and last code of the range that the text names, as in "C70 C79", or "none".
std::string ecco_range_of(std::string_view text) {
  const std::optional<EccoRange> range = parse_ecco_range(text);
  return range ? std::string(name(range->first)) + ' ' + std::string(name(range->last)) : "none";
}

/// The id and arguments of the message with which a table of openings is refused, or "accepted".
std::string ecco_refusal_of(std::string_view text) {
  try {
    const EccoTable table(text);
  } catch (const WrongArgument& error) {
    return std::string(error.message().id()) + ' ' + error.message().arguments_json();
  }
  return "accepted";
}

TEST(EccoCodes, RangesAreReadAsPeopleTypeThem) {
  for (const char* text : {"B20-B49", "b2-b4", " B20 - b49 ", "Ｂ２０－Ｂ４９", "B20–B49", "B2——B4",
                           "B20～B49", "B20..B49", "B20至B49"})
    EXPECT_EQ(ecco_range_of(text), "B20 B49") << text;
  EXPECT_EQ(ecco_range_of("c"), "C00 C99");
  EXPECT_EQ(ecco_range_of("C7"), "C70 C79");
  EXPECT_EQ(ecco_range_of("C70"), "C70 C70");
  EXPECT_EQ(ecco_range_of("A-E"), "A00 E99");
  EXPECT_EQ(ecco_range_of("C75-C"), "C75 C99");
  for (const char* text : {"", "F", "C700", "7", "C-", "-C", "C-B", "C71-C70", "A-B-C", "C\xFF"})
    EXPECT_EQ(ecco_range_of(text), "none") << text;
  const EccoRange range = *parse_ecco_range("B2");
  EXPECT_TRUE(range.contains(*parse_ecco("B20")) && range.contains(*parse_ecco("B29")));
  EXPECT_FALSE(range.contains(*parse_ecco("B19")) || range.contains(*parse_ecco("B30")));
  EXPECT_FALSE(parse_ecco("B2"));
}

TEST(EccoTables, TheCodeDependsOnEachSidesMovesAndTheirOrder) {
  EXPECT_EQ(ecco_of("C2=5"), "B00");
  EXPECT_EQ(ecco_of("P7+1 C2=3"), "E10");
  EXPECT_EQ(ecco_of("P5+1 H8+7 C2=5"), "A00");
  EXPECT_EQ(ecco_of("C2=5 H8+7 H2+3 R9=8 R1=2 H2+3 P3+1 P3+1 C8=7"), "C70");
  EXPECT_EQ(ecco_of("C2=5 H2+3 P3+1 P3+1 H2+3 H8+7 C8=7"), "C70");
  EXPECT_EQ(ecco_of("C2=5 P7+1 H8+7"), "B00");
  EXPECT_EQ(ecco_of("H2+3 P7+1 C8=5"), "A44");
  EXPECT_EQ(ecco_of("C2=5 (E3+5) C8=5 (C2=5)"), "D00");
}

TEST(EccoTables, C85AndC86HaveTheirPublishedMeaning) {
  const std::string line = "C2=5 H8+7 H2+3 R9=8 P7+1 P7+1 H8+7 H2+3 C8+2 H7+8 H7+6";
  EXPECT_EQ(ecco_of(line), "C85");
  EXPECT_EQ(ecco_of(line + " E3+5 R1+1"), "C86");
  EXPECT_EQ(EccoTable::built_in().variation_name(*parse_ecco("C86"), Language::kChinese),
            "红右横车");
}

TEST(EccoTables, OnlyAGameFromTheOpeningPositionHasACode) {
  const EccoTable& table = EccoTable::built_in();
  const auto from = [&](const std::string& fen, const std::string& moves) {
    return table.classify(read_one("[FEN \"" + fen + "\"]\n\n" + moves + " *")).has_value();
  };
  const std::string rest = "/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";
  EXPECT_TRUE(from("rnbakabnr" + rest + " w - - 3 7", "h2e2"));
  EXPECT_FALSE(from("rnbakabnr" + rest + " w", ""));
  EXPECT_FALSE(from("rnbakabnr" + rest + " b", "h7e7"));
  EXPECT_FALSE(from("r1bakabnr" + rest + " w", "h2e2"));
}

TEST(EccoTables, AGameWithABadMoveGetsACodeOnlyIfLaterMovesCouldNotChangeIt) {
  EXPECT_EQ(ecco_of("H2=5"), "none");
  EXPECT_EQ(ecco_of("C2=5 H8+7 R1+9"), "none");
  EXPECT_EQ(ecco_of("E3+5 E7+5 R1+9"), "A11");
  EXPECT_EQ(ecco_of("C2=5 H8+7 (R1+9)"), "B05");
  // A row that cannot be completed within the table's number of plies does not put the code in
  // doubt.
  const std::string rows = "B00|C2=5\nB01|C2=5 H2+3 R1=2\nplies|";
  EXPECT_EQ(ecco_of("C2=5 H8+7 R1+9", EccoTable(rows + "4")), "B00");
  EXPECT_EQ(ecco_of("C2=5 H8+7 R1+9", EccoTable(rows + "5")), "none");
}

TEST(EccoTables, AGameAndItsMirrorImageGetTheSameCode) {
  const EccoTable central("A00||\nA01|P5+1|H8+7\nA02|P5+1 C8=5|P5+1\nA03||C2=5\nA04|H2+3|");
  std::mt19937 random(15);
  std::set<Ecco> seen;
  for (int game = 0; game < 400; ++game) {
    Position position;
    std::vector<Move> moves;
    std::vector<Move> reflected;
    const Strings starts{"", "e3e4", "e3e4 e6e5", "e0e1 e9e8", "h2e2 h9g7 h0g2", "c3c4"};
    const Strings start = split(starts[random() % starts.size()], ' ');
    for (std::size_t ply = 0; ply < 8; ++ply) {
      const std::vector<Move> legal = position.legal_moves();
      if (legal.empty()) break;
      const bool given = ply < start.size() && !start[ply].empty();
      moves.push_back(given ? move_of(start[ply]) : legal[random() % legal.size()]);
      reflected.push_back(mirrored(moves.back()));
      position.play(moves.back());
    }
    ASSERT_EQ(central.classify(moves), central.classify(reflected));
    ASSERT_EQ(EccoTable::built_in().classify(moves), EccoTable::built_in().classify(reflected));
    seen.insert(*EccoTable::built_in().classify(moves));
  }
  EXPECT_GT(seen.size(), 15U);
  EXPECT_EQ(ecco_of("P5+1 H2+3", central), "A01");
}

TEST(EccoTables, EveryCodeHasItsOwnNameInEachLanguage) {
  const EccoContent content = read_ecco_text(kEccoText);
  std::set<Ecco> codes;
  for (const EccoRow& row : content.rows) codes.insert(row.code);
  EXPECT_EQ(codes.size(), 260U);
  for (std::size_t language = 0; language < EccoNames().size(); ++language) {
    std::set<std::string> names;
    for (const Ecco code : codes) {
      const EccoNames& all = content.names[code.index];
      names.insert(all[language].opening + '|' + all[language].variation);
      EXPECT_EQ(all[language].variation.empty(), all[0].variation.empty()) << name(code);
      EXPECT_EQ(all[language].opening == all[0].opening, language == 0) << name(code);
    }
    EXPECT_EQ(names.size(), codes.size());
  }
}

TEST(EccoText, BracketsChoicesAndAbbreviationsMatchAsDocumented) {
  const EccoTable table("$P | P3+1 P7+1\nB00 | C2=5\nB01 | C2=5 [H2+3 H8+7 / H8+9 ~ $p] R1=2 |");
  EXPECT_EQ(ecco_of("C2=5 P1+1 H8+9 P9+1 P7+1 A4+5 H2+3 E3+5 R1=2", table), "B01");
  EXPECT_EQ(ecco_of("C2=5 P1+1 H8+9 P9+1 P1+1 A4+5 H2+3 E3+5 R1=2", table), "B00");
  EXPECT_EQ(ecco_of("C2=5 P1+1 H8+9 P9+1 H2+3 A4+5 P7+1 E3+5 R1=2", table), "B00");
  EXPECT_EQ(ecco_of("E3+5", table), "none");
}

TEST(EccoText, IsReadInAnyEncodingAndWithFullWidthCharacters) {
  const std::string text =
      "＃ 我的\r\nｂ０５｜【炮二平五】｜Ｈ８＋７\r\n　zh｜中炮對進左馬｜紅\r\n";
  for (const char* encoding : {"utf-8", "gbk", "big5", "utf-16le", "utf-16be"}) {
    const EccoTable table(encoded(text, encoding));
    EXPECT_EQ(ecco_of("C2=5 H8+7", table), "B05") << encoding;
    EXPECT_EQ(table.opening_name(*parse_ecco("B05"), Language::kVietnamese), "中炮對進左馬");
    EXPECT_EQ(table.variation_name(*parse_ecco("B05"), Language::kEnglish), "紅");
  }
  EXPECT_EQ(ecco_refusal_of("\xEF\xBB\xBF" + text), "accepted");
}

TEST(EccoText, ARefusalNamesTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"B01", "bad-line"},
      {"F01|C2=5|", "bad-line"},
      {"B01|C2=5|H8+7|name", "bad-line"},
      {"zh||x", "bad-line"},
      {"B01|C2=2", "bad-move"},
      {"B01|H2=3", "bad-move"},
      {"B01|H2+7", "bad-move"},
      {"B01|E3+4", "bad-move"},
      {"B01|P3-1", "bad-move"},
      {"B01|C+=5", "bad-move"},
      {"B01|h2e2", "bad-move"},
      {"B01|C2=5/", "bad-move"},
      {"B01|[C2=5", "bad-brackets"},
      {"B01|C2=5]", "bad-brackets"},
      {"B01|C2=5 ~ H2+3", "bad-brackets"},
      {"B01|[C2=5 [H2+3]]", "bad-brackets"},
      {"B01|[~ C2=5]", "bad-brackets"},
      {"B01|[C2=5 ~ H2+3 ~ H8+7]", "bad-brackets"},
      {"B01|[C2=5/H2+3 H2+3]", "overlap"},
      {"B01|$X", "undefined"},
      {"$X|C2=5 $X", "undefined"},
      {"$p|C2=5", "twice"},
      {"en|Other", "twice"},
      {"plies|41", "bad-plies"},
      {"plies|many", "bad-plies"},
      {"B01|[" + repeated("$P ", 11) + "]", "too-long"},
      {"$Q|" + repeated("$P ", 101), "too-long"},
      {"zh|中炮\xFF", "bad-bytes"},
      {"zh|a\x1B", "bad-bytes"}};
  for (const auto& [line, cause] : cases) {
    const std::string refusal = ecco_refusal_of("$P|P3+1 P7+1\nB00|C2=5|\nen|Cannon\n\n" + line);
    EXPECT_TRUE(refusal.starts_with("ecco-" + cause + R"( {"line": 5)")) << line << ": " << refusal;
  }
  EXPECT_PRED2(has, ecco_refusal_of("# nothing\n"), "ecco-empty");
  EXPECT_PRED2(has, ecco_refusal_of("zh|中炮\nB00||"), "ecco-bad-line");
  EXPECT_PRED2(has, ecco_refusal_of(repeated("A00|\n", 5001)), "ecco-too-many");
}

}  // namespace
}  // namespace xiangqi::testing
