#include "cli/held_copies.hpp"

#include <utility>

#include "cli/held_game.hpp"
#include "collection/packed_game.hpp"

namespace xiangqi::cli {

Game game_of(const HeldCopy& copy) {
  PackedValues values(copy.packed);
  return unpack_game(values);
}

void HeldCopies::add(const SourceFile& file, std::uint64_t number, bool cut,
                     std::string_view packed) {
  if (std::exchange(last_serial_, file.serial) != file.serial) {
    entry_.clear();
    pack_source(entry_, file);
    last_source_ = files_.add(entry_);
  }
  entry_.clear();
  pack_number(entry_, last_source_);
  pack_number(entry_, number);
  pack_number(entry_, cut ? 1 : 0);
  pack_text(entry_, packed);
  places_.push_back(games_.add(entry_));
}

void HeldCopies::read(CopyId id, HeldCopy& copy) const {
  games_.read(places_[id], copy.packed);
  PackedValues values(copy.packed);
  copy.source = values.number();
  copy.number = values.number();
  copy.cut = values.number() != 0;
  const std::size_t size = values.text().size();
  copy.packed.erase(0, copy.packed.size() - size);
}

SourceFile HeldCopies::file_of(const HeldCopy& copy) const {
  std::string bytes;
  files_.read(copy.source, bytes);
  PackedValues values(bytes);
  SourceFile file;
  unpack_source(values, file);
  return file;
}

std::uint64_t HeldCopies::size_of(CopyId id) const {
  return id + 1 < places_.size() ? places_[id + 1] - places_[id] : entry_.size();
}

}  // namespace xiangqi::cli
