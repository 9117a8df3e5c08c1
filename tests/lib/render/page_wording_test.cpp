// How a web page words a fault: in the page's notation, and without naming command-line flags.
#include <set>

#include "messages/translations.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The HTML of the game's web page from its list of moves to the end of the game's article, which
/// leaves out the scripts.
std::string plain_page(const Game& game, Notation notation) {
  PageWriter writer({.notation = notation});
  std::string page = writer.add(game);
  page += writer.finish();
  const std::size_t begin = page.find("<p class=moves>");
  return page.substr(begin, page.find("</article>", begin) - begin);
}

TEST(PageWording, EveryMessageThatNamesAFlagHasAVariantForPages) {
  // No page shows these messages: they are about the program's options, an engine or `replay
  // --explain`.
  std::string never_in_pages;
  for (const char* const file : {"options.hpp", "engines.hpp", "reports.hpp"})
    never_in_pages += read_file(source_dir() / "lib/src/messages/catalogue" / file);
  std::set<std::string> ids;
  Strings flagged;
  for (const std::string_view catalogue : {kPoZh, kPoZhHant, kPoVi}) {
    for (const Translation& entry : read_po(catalogue)) {
      ids.insert(entry.id);
      if (!entry.id.empty() && has(entry.english + entry.text, "--") &&
          !has(never_in_pages, '"' + entry.id + '"'))
        flagged.push_back(entry.id);
    }
  }
  ASSERT_FALSE(flagged.empty());
  for (const std::string& id : flagged) EXPECT_TRUE(ids.contains("page-" + id)) << id;
}

TEST(PageWording, AFlagIsAlsoRemovedFromANestedMessage) {
  const Game game = read_one("1. C2=5 H8+7 2. H2+4 *", {.repair = RepairMode::kSure});
  const Message& fault = game.diagnostics.at(0).data;
  ASSERT_TRUE(has(fault.text(), "--guess"));
  EXPECT_TRUE(format_viewer_message(game, fault).ends_with("; no repair is certain"));
  EXPECT_TRUE(
      format_viewer_message(game, fault, Language::kChinese).ends_with("没有确定无疑的改法"));
  EXPECT_FALSE(has(format_viewer_json(game), "--"));
}

TEST(PageWording, MovesAfterAFaultFollowTheNotation) {
  const Game relative = read_one("1. C2=5 H8+7 2. H2+4 R9=8 3. R+=2 *");
  EXPECT_TRUE(
      has(plain_page(relative, Notation::kChinese), "<s>马二进四</s> <i>车９平８ 前车平二</i>"));
  EXPECT_TRUE(has(plain_page(relative, Notation::kVietnamese), "<s>M2.4</s> <i>X9-8 Xt-2</i>"));
  // After the fault there is no legal position, so these moves cannot be turned into coordinates.
  EXPECT_TRUE(has(plain_page(relative, Notation::kIccs), "<s>H2+4</s> <i>R9=8 R+=2</i>"));

  const Game points = read_one("h2e2 h9g7 i0i5 i9h9 i5a5 a0a1 e4e5 *");
  EXPECT_TRUE(has(plain_page(points, Notation::kChinese),
                  "<s>车一进五</s> <i>车９平８ 车一平九 后车进一 e4e5</i>"));
  EXPECT_TRUE(has(plain_page(points, Notation::kUci1), "<s>i1i6</s> <i>i10h10 i6a6 a1a2 e5e6</i>"));
}

TEST(PageWording, MovesAndPointsInAnExplanationFollowTheNotation) {
  const Game game = read_one("h2e2 h9g7 (b9d8 a0a5) *");
  EXPECT_TRUE(has(plain_page(game, Notation::kChinese), "in the variation after 炮二平五"));
  EXPECT_TRUE(has(plain_page(game, Notation::kUci), "horse on b9"));
  EXPECT_TRUE(has(plain_page(game, Notation::kUci1), "horse on b10"));
  const std::string json = format_viewer_json(game);
  EXPECT_TRUE(has(json, "after C2=5") && has(json, "after P2-5") && has(json, "are 马２进１"))
      << json;
}

}  // namespace
}  // namespace xiangqi::testing
