#include "cli/held_game.hpp"

namespace xiangqi::cli {

void pack_source(std::string& bytes, const SourceFile& file) {
  pack_text(bytes, file.name);
  pack_text(bytes, file.relative_path);
  pack_number(bytes, file.serial);
}

void unpack_source(PackedValues& values, SourceFile& file) {
  file.name = values.text();
  file.relative_path = values.text();
  file.serial = values.number();
}

void pack_written(std::string& bytes, ConvertedGame& game) {
  pack_number(bytes, game.cut ? 1 : 0);
  const std::string_view text = game.out.text();
  std::size_t done = 0;
  pack_number(bytes, game.out.gaps().size());
  for (const NumberedText::Gap gap : game.out.gaps()) {
    pack_text(bytes, text.substr(done, gap.offset - done));
    pack_number(bytes, static_cast<std::uint64_t>(gap.number));
    done = gap.offset;
  }
  pack_text(bytes, text.substr(done));
}

void unpack_written(PackedValues& values, ConvertedGame& game) {
  game.clear();
  game.has_output = true;
  game.cut = values.number() != 0;
  for (std::uint64_t gaps = values.number(); gaps > 0; --gaps) {
    game.out.text() += values.text();
    game.out.leave_gap(static_cast<NumberedText::Number>(values.number()));
  }
  game.out.text() += values.text();
}

}  // namespace xiangqi::cli
