// Commentary without braces, and results in words.
#include "notation/style.hpp"
#include "support/support.hpp"
#include "text/utf8.hpp"

namespace xiangqi::testing {
namespace {

/// The message ids of all the game's diagnostics, as "unreadable-text moves-in-commentary".
std::string message_ids_of(const Game& game) {
  std::string ids;
  for (const Diagnostic& diagnostic : game.diagnostics)
    ids.append(ids.empty() ? "" : " ").append(diagnostic.data.id());
  return ids;
}

TEST(Commentary, BecomesCommentsAndItsMovesAreNotPlayed) {
  for (const auto& [text, tree] : std::vector<std::pair<const char*, const char*>>{
           {"1.炮二平五 马8进7\n红方不急于出子。\n2.马二进三", "h2e2 h9g7 {红方不急于出子。} h0g2"},
           {"1.炮二平五\n\n也可走 1.兵七进一，另具变化。\n\n1. …… 马8进7",
            "h2e2 {也可走 1.兵七进一，另具变化。} h9g7"},
           {"1.炮二平五 马8进7\n如改走 1.…… 炮8平5 2.马二进三，成顺炮。\n2.马二进三",
            "h2e2 h9g7 {如改走 1.…… 炮8平5 2.马二进三，成顺炮。} h0g2"},
           {"1.炮二平五\n　　如改走\n兵七进一，则卒7进1。\n1.…… 马8进7",
            "h2e2 {如改走\n兵七进一，则卒7进1。} h9g7"},
           {"1.炮二平五\n飞相也很常见。\n\n马8进7\n2.马二进三", "h2e2 {飞相也很常见。} h9g7 h0g2"},
           {"1.炮二平五 好棋 马8进7① 这是屏风马。2.马二进三 红优",
            "h2e2 {好棋} h9g7 {①\n这是屏风马。} h0g2 {红优}"},
           {"1.炮二平五 马8进7\n1994年曾有此局面。\n【图1】\n和棋，双方都能接受。\n2.马二进三",
            "h2e2 h9g7 {1994年曾有此局面。\n【图1】\n和棋，双方都能接受。} h0g2"},
           {"1. C2=5 H8+7.\n2. H2+3.", "h2e2 h9g7 h0g2"},
           {"1. C2=5 H8+7\nAlso 1... C8=5 is popular.\n2. H2+3",
            "h2e2 h9g7 {Also 1... C8=5 is popular.} h0g2"},
           {"1. P2-5 M8.7\nĐỏ vào pháo đầu, Đen lên mã.\nNếu 1... P8-5 thì 2. M2.3.\n2. M2.3",
            "h2e2 h9g7 {Đỏ vào pháo đầu, Đen lên mã.\nNếu 1... P8-5 thì 2. M2.3.} h0g2"},
           {"[Event \"x\"]\n这是一盘名局。\n1. 炮二平五 (1. 兵七进一 也很好) 马８进７",
            "{这是一盘名局。} h2e2 (c3c4 {也很好}) h9g7"}}) {
    EXPECT_EQ(read_all(text), Strings{tree}) << text;
  }
}

TEST(Commentary, AGarbledOrMissingMoveInItIsReported) {
  for (const char* const text :
       {"1.炮二平五 马8进7\n2.马二进三\n这一步看不清楚了。\n3.车一平二",
        "1.炮二平五 马8进7\n2.马二进三 甲乙丙丁", "1.炮二平五 马8进7\n2. 红方跳马",
        "1.炮二平五 好棋 马8苹7", "1. P2-5\nM8,7 rất hay đấy", "[Event \"x\"]\nThe moves are lost.",
        "[Event \"x\"]\n1. 7747 7242", "3k5/9/9/9/9/9/9/9/9/R3K4 w\n车九苹八",
        "one|3k5/9/9/9/9/9/9/9/9/R3K4 w|a0z1", "1. h2e2 h9g7 2. □ i9h9"}) {
    EXPECT_EQ(message_ids_of(read_one(text)), "unreadable-text") << text;
  }
  for (const char* const text :
       {"炮二平五 马8进7\n红方出马 马二进三", "1.炮二平五\n以下马8进7，马二进三，红优。",
        "1.炮二平五 好棋 马8进7 这是屏风马。"})
    EXPECT_EQ(message_ids_of(read_one(text)), "moves-in-commentary") << text;
}

constexpr std::string_view kThreePlies = "1. 炮二平五 马8进7 2. 马二进三";

TEST(Commentary, HypotheticalMovesAreNeitherPlayedNorReported) {
  for (const char* const rest :
       {"\n黑方如改走\n卒7进1，则红方主动。", "\n如改走兵七进一，则\n红胜。",
        "\n如改走兵七进一，卒7进1，红优。", "\n中炮开局。"}) {
    const Game game = read_one(std::string(kThreePlies) + rest);
    EXPECT_EQ(moves_of(game) + codes_of(game) + std::string(name(game.result)), "h2e2 h9g7 h0g2*")
        << rest;
  }
  for (const char* const rest :
       {"\n如改走：\n2. 兵七进一 卒7进1\n红方不利。\n2. …… 车9平8",
        "\n另有两种走法：\n(1)兵七进一 卒7进1\n(2)马八进七 车9平8\n2. …… 车9平8",
        "\n如改走飞相，\n2. …… 车9平8"}) {
    const Game game = read_one(std::string(kThreePlies) + rest);
    EXPECT_EQ(moves_of(game) + codes_of(game), "h2e2 h9g7 h0g2 i9h9") << rest;
  }
}

TEST(Commentary, AtTheEndOfAGameIsReportedIfItMayHoldItsLastMoves) {
  using Cases = std::vector<std::pair<const char*, const char*>>;
  for (const auto& [rest, id] :
       Cases{{"\n黑方另一种选择是：\n卒7进1 兵七进一\n双方另有攻守。", "moves-in-commentary"},
             {" 红方跳马，车9平8", "moves-in-commentary"},
             {" 车9平8\n黑方出车。3.年一乎二 乌2迸3", "unreadable-text"},
             {" 年9乎8，黑方出车。", "unreadable-text"},
             {" 车□平□，黑方出车。", "unreadable-text"},
             {";车9乎8;3. 车一平二", "unreadable-text"},
             {" 车9平8;出车 3. 车一平二", "moves-after-semicolon"}})
    EXPECT_EQ(message_ids_of(read_one(std::string(kThreePlies) + rest)), id) << rest;
  for (const auto& [text, id] :
       Cases{{"1. C2=5 H8+7\nPlay continued 2. H2+3 R9=8.", "moves-in-commentary"},
             {"1. C2=5\nP7+1 is the usual reply.", "moves-in-commentary"},
             {"1. P2-5 Xe 9 binh đen ra xe.", "unreadable-text"},
             {"1. P2-5 Xg-B đen ra xe.", "unreadable-text"}})
    EXPECT_EQ(message_ids_of(read_one(text)), id) << text;
}

/// The move with one of its characters dropped or replaced.
std::string garbled(const std::string& move, std::mt19937& random) {
  Strings characters;
  for (std::size_t at = 0; at < move.size(); at += characters.back().size())
    characters.push_back(move.substr(at, character_at(move, at).size));
  const Strings noise = is_ascii(move) ? Strings{"", "z", "o", "l", "_"}
                                       : Strings{"", "苹", "红", "的", "跑", "十", "乎", "不是"};
  characters[random() % characters.size()] = noise[random() % noise.size()];
  std::string text;
  for (const std::string& character : characters) text += character;
  return text;
}

/// A random game as a book would print it, with its main line.
std::pair<std::string, std::string> book_game(std::mt19937& random, Notation notation,
                                              bool garble) {
  const Strings prose =
      notation == Notation::kChinese
          ? Strings{"红方不急于出子。", "　　如改走车一进一，则炮8平5，黑优。", "正着。"}
          : Strings{"Một nước đi rất hay.", "Red could also try R1+1 here."};
  const std::size_t plies = 2 + random() % 9;
  const std::size_t bad_ply = garble ? random() % plies : plies;
  const bool always_numbered = random() % 2 == 0;
  std::string text = "[Event \"x\"]\n";
  std::string line;
  Position position;
  for (std::size_t ply = 0; ply < plies; ++ply) {
    const std::vector<Move> moves = position.legal_moves();
    const Move move = moves[random() % moves.size()];
    const std::string number = std::to_string(position.move_number()) + ". ";
    if (ply % 2 == 0) text += '\n' + number;
    if (ply % 2 == 1 && text.ends_with('\n') && always_numbered) text += number + "…… ";
    const std::string word = format_move(position, move, notation);
    text += (ply == bad_ply ? garbled(word, random) : word) + ' ';
    if (random() % 3 == 0) text += '\n' + prose[random() % prose.size()] + '\n';
    line += (line.empty() ? "" : " ") + name(move);
    position.play(move);
  }
  return {text, line};
}

TEST(Commentary, AGarbledMoveIsNeverReadAsCommentary) {
  std::mt19937 random(1956);
  for (int trial = 0; trial < 4'000; ++trial) {
    const Notation notation = std::array{Notation::kChinese, Notation::kChinese, Notation::kWxf,
                                         Notation::kIccs}[random() % 4];
    const bool garble = trial % 4 != 0;
    const auto [text, line] = book_game(random, notation, garble);
    const Game game = read_games(text).front();
    // Garbling may by chance give a valid move, even the original move.
    const bool is_whole = is_sound(game) && game.plies == std::ssize(split(line, ' '));
    ASSERT_TRUE(garble ? !is_sound(game) || is_whole : is_whole && moves_of(game) == line) << text;
  }
}

TEST(Commentary, BeforeTheNextTitleStaysWithItsGame) {
  const std::vector<Game> games = read_games(
      "本局以 1.炮二平五 开始，很精彩。\n1.炮二平五 马8进7\n红方发挥出色。\n\n第二局\n1.兵七进一 "
      "卒7进1\n第三局\n1.相三进五");
  ASSERT_EQ(games.size(), 3);
  EXPECT_EQ(tree_text(games[0]), "h2e2 h9g7 {红方发挥出色。}");
  EXPECT_EQ(std::tuple(tag(games[1], "Title"), tag(games[2], "Title")),
            std::tuple("第二局", "第三局"));
}

TEST(Results, AreReadInWordsAndOddSpellings) {
  const auto result_of = [](const std::string& text) {
    const Game game = read_one(text);
    return std::string(name(game.result)) + message_ids_of(game);
  };
  for (const auto& [expected, spellings] : std::vector<std::pair<std::string, Strings>>{
           {"1-0",
            {"1 - 0", "1：0", "黑方认输", "黑方投子認負", "黑方超时判负", "红方获胜",
             "Black resigns", "Red wins on time", "ĐỎ THẮNG", "Đen đầu hàng"}},
           {"0-1", {"0:1", "红方超时", "先负", "Red lost on time", "Đen thắng", "Tiên thua"}},
           {"1/2-1/2",
            {"½ - ½", "0.5 - 0.5", "0,5-0,5", "双方议和", "握手言和", "Draw", "HÒA", "Hoà cờ"}}}) {
    for (const std::string& words : spellings) {
      for (const std::string& text :
           {"[Result \"" + words + "\"] h2e2 *", "1. h2e2 " + words, "1. h2e2\n" + words + "\n",
            "1. h2e2（" + words + "）", "1. h2e2 (" + words + ")"})
        EXPECT_EQ(result_of(text), expected) << text;
    }
  }
  EXPECT_EQ(result_of("[Result \"2-0\"] h2e2 *"), "1-0");
  EXPECT_EQ(result_of("[Result \"adjourned\"] h2e2 *"), "*result-not-understood");
  EXPECT_EQ(result_of("[Result \"未知\"] h2e2"), "*");
  EXPECT_EQ(result_of("1.炮二平五 马8进7\n至此，黑方认输。"), "1-0");
  EXPECT_EQ(result_of("1.炮二平五\n黑方见大势已去，遂投子认负。"), "1-0");
  EXPECT_EQ(result_of("1.炮二平五\n红方得车，黑方少子，认输。"), "*");
  EXPECT_EQ(result_of("1. P2-5\nĐen mất xe, xin thua."), "1-0");
  EXPECT_EQ(result_of("1.炮二平五;黑方认输"), "1-0");
  EXPECT_EQ(result_of("赛果,着法\n红胜,h2e2 h9g7"), "1-0");
  EXPECT_EQ(result_of("1.炮二平五（红胜） 马8进7"), "*");
  EXPECT_EQ(result_of("1.炮二平五\n如改走飞相，红胜。"), "*");
  EXPECT_EQ(tree_text(read_one("1. h2e2 黑方超时")), "h2e2 {黑方超时}");
}

TEST(Results, ComeFromTheHeadingIfTheGameHasNoOther) {
  for (const auto& [text, result] : std::vector<std::pair<const char*, Result>>{
           {"甲(先胜)乙\n1. h2e2", Result::kRedWins},
           {"上海 甲先负江苏 乙\n1. h2e2", Result::kBlackWins},
           {"甲 先和 乙\n1. h2e2", Result::kDraw},
           {"甲 先胜 乙\n1. h2e2 0-1", Result::kBlackWins},
           {"王先胜（先负）李明\n1. h2e2", Result::kBlackWins},
           {"张先和 先负 李明\n1. h2e2", Result::kBlackWins},
           {"王先胜 负 李明\n1. h2e2", Result::kUnknown},
           {"李明 对 王先胜\n1. h2e2", Result::kUnknown},
           {"Hà Vĩ tiên bại Lâm Tùng\n1. h2e2", Result::kBlackWins},
           {"先胜后负的一天\n1. h2e2", Result::kUnknown},
           {"先和大家看一盘棋\n1. h2e2", Result::kUnknown},
           {"黑先胜\n4k4/r8/9/9/9/9/9/9/9/3K5 b\n1. a8b8", Result::kBlackWins}}) {
    EXPECT_EQ(read_one(text).result, result) << text;
  }
}

}  // namespace
}  // namespace xiangqi::testing
