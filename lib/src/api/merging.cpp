#include "xiangqi/merging.hpp"

#include <array>
#include <deque>
#include <optional>
#include <stdexcept>
#include <utility>

#include "collection/copy_groups.hpp"
#include "collection/game_union.hpp"
#include "collection/packed_game.hpp"
#include "game/edit.hpp"
#include "game/replay_stamp.hpp"
#include "text/json_line.hpp"

namespace xiangqi {
namespace {

/// A copy as it is read back from the store.
struct StoredCopy {
  std::uint64_t file_place = 0;  ///< Where the copy's `InputFile` is in the store `files`.
  std::uint64_t number = 0;
  /// True if bad moves were cut from the copy before it was stored.
  bool cut = false;
  std::string packed;

  [[nodiscard]] Game game() const {
    PackedValues values(packed);
    return unpack_game(values, PackedParts::kRecordOnly);
  }
};

/// Whether the game was abandoned or has bad moves that were not cut off. Only identical copies of
/// such a game are merged.
bool is_still_broken(const Game& game) { return game.abandoned || !game.bad_moves.empty(); }

}  // namespace

std::string_view name(ApartReason reason) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"other-players", "opposite-winners", "fits-another",
                                       "other-date", "other-round", "no-players"});
  return kNames.at(static_cast<std::size_t>(reason));
}

/// A merger's state: every added game, packed in a store, and the groups of copies among those
/// games.
struct GameMerger::Copies {
  void read(std::size_t id, StoredCopy& copy) const {
    games->read(places.at(id), copy.packed);
    PackedValues values(copy.packed);
    copy.file_place = values.number();
    copy.number = values.number();
    copy.cut = values.number() != 0;
    copy.packed.erase(0, copy.packed.size() - values.text().size());
  }

  [[nodiscard]] InputFile file_of(const StoredCopy& copy) const {
    std::string bytes;
    files->read(copy.file_place, bytes);
    PackedValues values(bytes);
    InputFile file;
    unpack_file(values, file);
    return file;
  }

  /// About how many bytes a copy takes in the store.
  [[nodiscard]] std::uint64_t size_of(std::size_t id) const {
    return id + 1 < places.size() ? places[id + 1] - places[id] : entry.size();
  }

  bool match_mirror = false;
  Language language = Language::kEnglish;
  StoreMaker make_store = nullptr;
  std::unique_ptr<ByteStore> games = make_store();
  std::unique_ptr<ByteStore> files = make_store();
  std::deque<std::uint64_t> places{};  // Where each copy is in the store `games`.
  std::optional<std::uint64_t> last_file_serial{};
  std::uint64_t last_file_place = 0;
  std::string entry{};  // The bytes of the copy that was stored last.
  CopyGroups groups{};
  bool has_found_copies = false;
  /// The copy from which `next_batch` goes on.
  CopyId next_to_batch = 0;
};

GameMerger::GameMerger(bool match_mirror, Language language, StoreMaker make_store)
    : copies_(new Copies{match_mirror, language, make_store}) {}

GameMerger::~GameMerger() = default;

void GameMerger::prepare(const Game& game, PreparedCopy& copy) const {
  const ReplayedGame replayed(game);
  copy.bytes.clear();
  pack_game(copy.bytes, *replayed, PackedParts::kRecordOnly);
  const CopyKey key = is_still_broken(*replayed) ? CopyKey{hash_of(copy.bytes, 2), {}}
                                                 : copy_key(*replayed, copies_->match_mirror);
  copy.key = {key.bucket.low, key.bucket.high, key.rest.low, key.rest.high};
  copy.key_is_of_reflection = key.reflected;
}

void GameMerger::add_prepared(const InputFile& file, std::uint64_t number, bool cut,
                              const PreparedCopy& copy) {
  Copies& all = *copies_;
  if (all.has_found_copies) throw std::logic_error("a game was added after find_copies");
  all.entry.clear();
  if (std::exchange(all.last_file_serial, file.serial) != file.serial) {
    pack_file(all.entry, file);
    all.last_file_place = all.files->add(all.entry);
    all.entry.clear();
  }
  for (const std::uint64_t value : {all.last_file_place, number, std::uint64_t{cut ? 1U : 0U}})
    pack_number(all.entry, value);
  pack_text(all.entry, copy.bytes);
  all.places.push_back(all.games->add(all.entry));
  all.groups.add(
      {{copy.key[0], copy.key[1]}, {copy.key[2], copy.key[3]}, copy.key_is_of_reflection});
}

bool GameMerger::add(const Game& game) {
  const ReplayedGame replayed(game);
  const FaultScope scope = fault_scope(*replayed);
  if (scope > FaultScope::kVariations) return false;
  std::optional<Game> cut;
  if (scope == FaultScope::kVariations) cut_bad_lines(cut.emplace(*replayed), copies_->language);
  PreparedCopy copy;
  prepare(cut ? *cut : *replayed, copy);
  add_prepared({game.file, game.file, copies_->places.size()}, game.number,
               !(*replayed).bad_moves.empty(), copy);
  return true;
}

void GameMerger::find_copies() {
  if (std::exchange(copies_->has_found_copies, true)) return;
  StoredCopy copy;
  copies_->groups.settle([&](CopyId id) {
    copies_->read(id, copy);
    return copy.game();
  });
}

std::vector<std::size_t> GameMerger::next_batch() {
  constexpr std::size_t kMaxGames = 2'000;
  constexpr std::uint64_t kMaxPackedBytes = std::uint64_t{2} << 20U;
  find_copies();
  const CopyGroups& groups = copies_->groups;
  CopyId& next = copies_->next_to_batch;
  std::vector<std::size_t> batch;
  for (std::uint64_t bytes = 0;
       next < groups.size() && batch.size() < kMaxGames && bytes < kMaxPackedBytes; ++next) {
    if (!groups.is_first(next)) continue;
    batch.push_back(next);
    groups.for_each_copy(next, [&](CopyId id, bool /*reflect*/) { bytes += copies_->size_of(id); });
  }
  return batch;
}

MergedGame GameMerger::merge(std::size_t first_copy) const {
  const CopyGroups& groups = copies_->groups;
  const auto first = static_cast<CopyId>(first_copy);
  if (!copies_->has_found_copies || first_copy >= groups.size() || !groups.is_first(first))
    throw std::invalid_argument("that is not the first copy of a game");
  MergedGame merged;
  GameUnion all;
  std::optional<Game> broken;
  StoredCopy copy;
  std::string previous;
  std::uint64_t number = 0;
  groups.for_each_copy(first, [&](CopyId id, bool reflect) {
    copies_->read(id, copy);
    if (merged.copies.empty()) {
      merged.first_file = copies_->file_of(copy);
      number = copy.number;
    }
    merged.copies.push_back(id);
    merged.cut = merged.cut || copy.cut;
    if (copy.packed == previous) return all.repeat_last();
    if (Game game = copy.game(); is_still_broken(game)) {
      broken = std::move(game);
    } else {
      all.add(std::move(game), reflect);
    }
    previous.swap(copy.packed);
  });
  if (broken) {
    merged.game = std::move(*broken);
    ensure_replayed(merged.game);
  } else {
    UnitedGame united = all.finish();
    merged.game = std::move(united.game);
    stamp_as_replayed(merged.game);
    for (const auto& [tag_name, values] : united.rivals) {
      for (const std::string& value : values) merged.rivals.push_back({tag_name, value});
    }
  }
  merged.game.file = merged.first_file.name;
  merged.game.number = number;
  return merged;
}

const std::vector<ApartPair>& GameMerger::apart() const { return copies_->groups.apart(); }

MergedGames GameMerger::finish() {
  // Move the games to a local merger, so that this merger is left empty even if merging throws.
  GameMerger local_merger(copies_->match_mirror, copies_->language, copies_->make_store);
  local_merger.copies_.swap(copies_);
  MergedGames merged;
  for (auto batch = local_merger.next_batch(); !batch.empty(); batch = local_merger.next_batch()) {
    for (const std::size_t first : batch) merged.games.push_back(local_merger.merge(first));
  }
  merged.apart = local_merger.apart();
  return merged;
}

std::string GameMerger::merged_json(const MergedGame& merged) const {
  ReportJson copies = ReportJson::array();
  StoredCopy copy;
  for (const std::size_t id : merged.copies) {
    copies_->read(id, copy);
    copies.push_back({{"file", copies_->file_of(copy).name}, {"game", copy.number}});
  }
  ReportJson rivals = ReportJson::object();
  for (const Tag& rival : merged.rivals) rivals[rival.name].push_back(rival.value);
  return json_line(
      {{"games", std::move(copies)}, {"kind", "merged"}, {"rivals", std::move(rivals)}});
}

std::string GameMerger::apart_json(const ApartPair& pair) const {
  ReportJson both = ReportJson::array();
  StoredCopy copy;
  for (const std::size_t id : {pair.first, pair.second}) {
    copies_->read(id, copy);
    const Game game = copy.game();
    both.push_back({{"file", copies_->file_of(copy).name},
                    {"game", copy.number},
                    {"red", or_null(tag(game, "Red"))},
                    {"black", or_null(tag(game, "Black"))},
                    {"date", or_null(tag(game, "Date"))},
                    {"round", or_null(tag(game, "Round"))},
                    {"result", name(game.result)}});
  }
  return json_line({{"games", std::move(both)}, {"kind", "apart"}, {"reason", name(pair.reason)}});
}

}  // namespace xiangqi
