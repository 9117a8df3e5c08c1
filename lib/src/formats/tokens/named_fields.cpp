#include "formats/tokens/named_fields.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/tags.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

// Each label is written without spaces, in lower case and in simplified characters.
constexpr auto kLabels = std::to_array<FieldLabel>({
    {"红方姓名", "Red", true},
    {"红方", "Red"},
    {"红方名称", "Red"},
    {"red", "Red"},
    {"黑方姓名", "Black", true},
    {"黑方", "Black"},
    {"黑方名称", "Black"},
    {"black", "Black"},
    {"红方团体", "RedTeam"},
    {"红队", "RedTeam"},
    {"黑方团体", "BlackTeam"},
    {"黑队", "BlackTeam"},
    {"结果", "Result"},
    {"对局结果", "Result"},
    {"比赛结果", "Result"},
    {"result", "Result"},
    {"标题", "Title"},
    {"棋局标题", "Title"},
    {"对局名称", "Title"},
    {"title", "Title"},
    {"赛事", "Event"},
    {"赛事名称", "Event"},
    {"比赛", "Event"},
    {"比赛名称", "Event"},
    {"event", "Event"},
    {"台次", "Table"},
    {"比赛台次", "Table"},
    {"日期", "Date"},
    {"比赛日期", "Date"},
    {"date", "Date"},
    {"地点", "Site"},
    {"比赛地点", "Site"},
    {"site", "Site"},
    {"轮次", "Round"},
    {"比赛轮次", "Round"},
    {"round", "Round"},
    {"开局fen串", "FEN"},
    {"fen", "FEN"},
    {"局面", "FEN"},
    {"ecco", "ECCO"},
    {"đỏ", "Red"},
    {"bênđỏ", "Red"},
    {"đen", "Black"},
    {"bênđen", "Black"},
    {"xanh", "Black"},
    {"bênxanh", "Black"},
    {"kếtquả", "Result"},
    {"tiêuđề", "Title"},
    {"giải", "Event"},
    {"giảiđấu", "Event"},
    {"ngày", "Date"},
    {"địađiểm", "Site"},
    {"vòng", "Round"},
    {"初始局面", kDiagramLabel},
});

}  // namespace

const FieldLabel* find_label(std::string_view text) {
  constexpr std::u32string_view kTraditional = U"紅稱團體隊結對賽標題點輪開臺檯";
  constexpr std::u32string_view kSimplified = U"红称团体队结对赛标题点轮开台台";
  if (text.size() > kLongestLabel) return nullptr;
  std::string plain;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character c = folded_at(text, offset);
    const std::size_t traditional = kTraditional.find(c.code);
    if (!is_space(c.code))
      append_utf8(plain, traditional == kNotFound ? c.code : kSimplified[traditional]);
    offset += c.size;
  }
  plain = case_folded(plain);
  const auto* const found = std::find_if(
      kLabels.begin(), kLabels.end(), [&](const FieldLabel& label) { return label.text == plain; });
  return found == kLabels.end() ? nullptr : found;
}

std::string tag_name_for(std::string_view name) {
  // These words name a tag only here. They are not in kLabels, because a heading may use them in an
  // ordinary sentence.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kColumns{
      {{"名称", "Title"},
       {"名稱", "Title"},
       {"题目", "Title"},
       {"題目", "Title"},
       {"先手", "Red"},
       {"后手", "Black"},
       {"後手", "Black"},
       {"开局", "Opening"},
       {"開局", "Opening"},
       {"胜负", "Result"},
       {"勝負", "Result"}}};
  name = trim(name);
  if (const FieldLabel* const label = find_label(name))
    return std::string(label->tag == kDiagramLabel ? "FEN" : label->tag);
  for (const auto& [column, tag] : kColumns) {
    if (name == column) return std::string(tag);
  }
  std::string plain = folded(name);
  if (!is_ascii(plain)) return {};
  const auto is_other = [](char c) { return !is_letter(c) && !is_digit(c); };
  std::string letters = plain;
  std::erase_if(letters, is_other);
  if (const KnownTag* const known = known_tag(letters)) return std::string(known->name);
  std::replace_if(plain.begin(), plain.end(), is_other, '_');
  return letters.empty() ? letters : plain;
}

void NamedFields::add(std::string_view name, std::string_view value, Span span) {
  constexpr std::size_t kMaxFields = 500;
  value = trim(value);
  if (value.empty()) return;
  const bool may_name_result = contains("|赛果|賽果|成绩|成績|比分|outcome|score|winner|",
                                        "|" + case_folded(trim(name)) + "|");
  const std::string tag_name =
      may_name_result && parse_result(value) && tag(record_, "Result").empty() ? "Result"
                                                                               : tag_name_for(name);
  const bool is_free = !tag_name.empty() && record_.tags.size() < kMaxFields &&
                       std::none_of(record_.tags.begin(), record_.tags.end(), [&](const Tag& tag) {
                         return same_but_for_case(tag.name, tag_name);
                       });
  if (tag_name == "FEN" && record_.start_span.size == 0) {
    set_fen(record_, value, span);
  } else if (is_free && tag_name != "FEN") {
    add_field(record_, tag_name, value);
    if (tag_name == "Result") record_.result_span = span;
  } else {
    add_comment(record_, kRoot, std::string(name).append(name.empty() ? "" : ": ").append(value));
  }
}

}  // namespace xiangqi
