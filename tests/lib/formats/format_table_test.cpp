#include <set>
#include <string_view>

#include "formats/archive_signatures.hpp"
#include "formats/format.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

TEST(FormatTable, EachRowIsComplete) {
  std::set<std::string_view> names;
  for (const Format& format : formats()) {
    SCOPED_TRACE(format.name);
    EXPECT_TRUE(names.insert(format.name).second);
    const bool is_read = format.read != nullptr;
    EXPECT_TRUE(is_read || format.write != nullptr);
    EXPECT_EQ(format.splitter != nullptr, is_read);
    EXPECT_EQ(format.syntax != nullptr, is_read && !format.is_binary);
    EXPECT_EQ(format.recognises != nullptr, is_read && format.is_binary);
    EXPECT_EQ(format.signature.start.empty(), format.signature.stands_at == nullptr);
  }
}

TEST(FormatTable, ExtensionsAreClassifiedAsTheTableSays) {
  EXPECT_EQ(classify_extension("a/b.XQF"), Extension::kRecord);
  EXPECT_EQ(classify_extension("b.epd"), Extension::kRecord);
  EXPECT_EQ(classify_extension("b.mxq"), Extension::kShared);
  EXPECT_EQ(classify_extension("b.che"), Extension::kUnsupported);
  EXPECT_EQ(classify_extension("b.csv"), Extension::kOther);
  EXPECT_EQ(classify_extension("a.pgn/b"), Extension::kOther);
  EXPECT_EQ(format_for_output("b.ubb"), format_named("dhtmlxq"));
  for (const char* const path : {"b.txt", "b.tsv", "b.epd", "b.pfc", "b"})
    EXPECT_EQ(format_for_output(path), nullptr) << path;
}

TEST(FormatTable, ABinaryFileIsFoundInsideTextOnlyByAStrictSignature) {
  EXPECT_TRUE(begins_appended_archive("PK\3\4"));
  EXPECT_FALSE(begins_appended_archive("PK\5\6"));
  EXPECT_TRUE(begins_appended_archive("BZh91AY&SY"));
  EXPECT_FALSE(begins_appended_archive("BZh9 and so on"));
  EXPECT_TRUE(begins_appended_archive("\x1F\x8B\x08\x08"));
  EXPECT_FALSE(begins_appended_archive("\x1F\x8B\x08 "));
  const std::string text = "XQ and CCBridge ";
  EXPECT_EQ(find_binary_file(text + std::string("CCBridge Record\0", 16), 0), text.size());
}

}  // namespace
}  // namespace xiangqi::testing
