#include <array>
#include <utility>

#include "formats/lines/lines.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/losses.hpp"
#include "notation/fen.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr auto kHeadingTags =
    std::to_array<std::string_view>({"Title", "Event", "Round", "Date", "Site", "Red", "Black"});

/// The labels of the heading's tags, in the language of the notation. tokens/named_fields.cpp can
/// read each label back.
std::array<std::string_view, kHeadingTags.size()> heading_labels(Notation notation) {
  switch (notation) {
    case Notation::kChinese: return {"标题", "赛事", "轮次", "日期", "地点", "红方", "黑方"};
    case Notation::kChineseTraditional:
      return {"標題", "賽事", "輪次", "日期", "地點", "紅方", "黑方"};
    case Notation::kVietnamese: return {"Tiêu đề", "Giải", "Vòng", "Ngày", "Địa điểm", "Đỏ", "Đen"};
    default: return kHeadingTags;
  }
}

}  // namespace

void write_numbered_text(const Game& game, const WriterSettings& options, Output& out) {
  lose_other_tags(game, kHeadingTags, out);
  lose_notes(game, out);
  lose_variations(game, out);
  const Notation notation = record_notation(game, options);
  const auto labels = heading_labels(notation);
  std::string& text = out.body.text();
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const std::string_view value = tag(game, kHeadingTags[i]);
    if (is_unknown(value)) continue;
    if (contains(value, "\n")) lose(out, msg::kLostControlCharacters());
    text.append(labels[i]).append(": ").append(replaced(value, "\n", " ")) += '\n';
  }
  // Without moves, only the position shows a reader that here is a game.
  if (game.start != Setup::opening() || game.plies == 0)
    text.append("FEN: ").append(format_fen(game.start)) += '\n';
  bool is_first = true;
  for_each_main_move(game, [&](NodeId id, const Position& before) {
    const bool red = before.side_to_move() == Side::kRed;
    if (std::exchange(is_first, false) || red)
      text.append(std::to_string(before.move_number())).append(red ? "." : "...");
    append_move(text += ' ', before, game.nodes[id].move, {notation});
    if (!red || game.nodes[id].next == kRoot) text += '\n';
  });
  text.append(name(game.result)).append("\n\n");
}

}  // namespace xiangqi
