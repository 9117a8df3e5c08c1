#include "xiangqi/merging.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "collection/copy_groups.hpp"
#include "collection/game_union.hpp"
#include "collection/likenesses.hpp"
#include "collection/packed_game.hpp"
#include "game/edit.hpp"
#include "game/replay_stamp.hpp"
#include "text/json_line.hpp"
#include "text/spreadsheet.hpp"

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

  [[nodiscard]] Game load(std::size_t id) const {
    StoredCopy copy;
    read(id, copy);
    return copy.game();
  }

  /// The copies of the report's lines, with their file and number.
  [[nodiscard]] ReportJson places_json(const std::vector<std::size_t>& ids) const {
    ReportJson list = ReportJson::array();
    StoredCopy copy;
    for (const std::size_t id : ids) {
      read(id, copy);
      list.push_back({{"file", file_of(copy).name}, {"game", copy.number}});
    }
    return list;
  }

  /// Like `places_json`, with the tags by which a person tells games apart.
  [[nodiscard]] ReportJson facts_json(const std::vector<std::size_t>& ids) const {
    ReportJson list = places_json(ids);
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const Game game = load(ids[i]);
      for (const std::string_view tag_name : {"Red", "Black", "Date", "Round"})
        list[i][lower_case(tag_name)] = or_null(tag(game, tag_name));
      list[i]["result"] = name(game.result);
    }
    return list;
  }

  /// Whether the two copies come from one file. `earlier` must be the lower index.
  [[nodiscard]] bool share_file(CopyId earlier, CopyId later) const {
    const auto next_file = std::upper_bound(file_starts.begin(), file_starts.end(), earlier);
    return next_file == file_starts.end() || later < *next_file;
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
  std::deque<CopyId> file_starts{};    // The first copy from each file.
  /// For each copy, whether `next_batch` has passed an earlier copy of its game in the same file.
  std::vector<bool> is_repeat_in_file{};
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
    all.file_starts.push_back(all.groups.size());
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
  copies_->groups.settle([&](CopyId id) { return copies_->load(id); });
  copies_->is_repeat_in_file.resize(copies_->groups.size());
}

std::vector<std::size_t> GameMerger::next_batch(bool for_each_file) {
  constexpr std::size_t kMaxGames = 2'000;
  constexpr std::uint64_t kMaxPackedBytes = std::uint64_t{2} << 20U;
  find_copies();
  const CopyGroups& groups = copies_->groups;
  CopyId& next = copies_->next_to_batch;
  std::vector<std::size_t> batch;
  for (std::uint64_t bytes = 0;
       next < groups.size() && batch.size() < kMaxGames && bytes < kMaxPackedBytes; ++next) {
    if (const CopyId later = groups.next_of(next); for_each_file && later != 0)
      copies_->is_repeat_in_file[later] = copies_->share_file(next, later);
    if (for_each_file ? copies_->is_repeat_in_file[next] : groups.first_of(next) != next) continue;
    batch.push_back(next);
    groups.for_each_copy(next, [&](CopyId id, bool /*reflect*/) { bytes += copies_->size_of(id); });
  }
  return batch;
}

MergedGame GameMerger::merge(std::size_t leading_copy) const {
  const CopyGroups& groups = copies_->groups;
  if (!copies_->has_found_copies || leading_copy >= groups.size())
    throw std::invalid_argument("there is no such copy, or the copies have not been found yet");
  MergedGame merged;
  GameUnion all;
  std::optional<Game> broken;
  StoredCopy copy;
  std::string previous;
  std::uint64_t number = 0;
  groups.for_each_copy(static_cast<CopyId>(leading_copy), [&](CopyId id, bool reflect) {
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
  std::sort(merged.copies.begin(), merged.copies.end());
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

std::vector<NearPair> GameMerger::near_copies() {
  find_copies();
  std::vector<std::size_t> firsts;
  for (CopyId id = 0; id < copies_->groups.size(); ++id) {
    if (copies_->groups.first_of(id) == id) firsts.push_back(id);
  }
  return find_near_copies(firsts, [&](std::size_t id) { return copies_->load(id); });
}

std::vector<NameSuggestion> GameMerger::name_suggestions() {
  find_copies();
  std::vector<std::size_t> all(copies_->groups.size());
  std::iota(all.begin(), all.end(), std::size_t{0});
  return suggest_names(apart(), all, [&](std::size_t id) { return copies_->load(id); });
}

std::string name_table_text(const std::vector<NameSuggestion>& suggestions) {
  // Without a byte order mark, Excel takes the file for the system's old encoding.
  std::string text = "\uFEFFold,new,games,old_games,new_games\n";
  for (const NameSuggestion& row : suggestions) {
    text += fmt::format("{},{},{},{},{}\n", spreadsheet_cell(printable(row.old_name), false),
                        spreadsheet_cell(printable(row.new_name), false), row.games, row.old_games,
                        row.new_games);
  }
  return text;
}

std::string GameMerger::merged_json(const MergedGame& merged) const {
  ReportJson rivals = ReportJson::object();
  for (const Tag& rival : merged.rivals) rivals[rival.name].push_back(rival.value);
  return json_line({{"games", copies_->places_json(merged.copies)},
                    {"kind", "merged"},
                    {"rivals", std::move(rivals)}});
}

std::string GameMerger::new_json(const MergedGame& merged) const {
  return json_line({{"games", copies_->facts_json(merged.copies)}, {"kind", "new"}});
}

std::string GameMerger::apart_json(const ApartPair& pair) const {
  return json_line({{"games", copies_->facts_json({pair.first, pair.second})},
                    {"kind", "apart"},
                    {"reason", name(pair.reason)}});
}

std::string GameMerger::near_json(const NearPair& pair) const {
  return json_line({{"games", copies_->facts_json({pair.first, pair.second})},
                    {"kind", "near"},
                    {"different_plies", pair.different_plies}});
}

}  // namespace xiangqi
