#include <algorithm>
#include <atomic>
#include <cassert>
#include <deque>
#include <future>
#include <variant>

#include "cli/held_copies.hpp"
#include "cli/merge_report.hpp"
#include "cli/writing_command.hpp"
#include "collection/game_union.hpp"
#include "collection/packed_game.hpp"

namespace xiangqi::cli {
namespace {

/// A game on its way in.
struct KeyedCopy : ConvertedGame {
  [[nodiscard]] std::size_t bytes() const override {
    return ConvertedGame::bytes() + packed.capacity();
  }
  void clear() override {
    ConvertedGame::clear();
    recycle(packed);
  }

  std::string packed;  // Empty if it is left out.
  CopyKey key;
};

/// A game on its way out.
struct WrittenUnion {
  CopyId first = 0;
  SourceFile file;  // The first copy's.
  std::uint64_t number = 0;
  ConvertedGame game;
  std::uint64_t copies = 0;
  RivalValues rivals;
};

class MergeCommand : public CommandFor<KeyedCopy, WritingCommand> {
  [[nodiscard]] About about() const override {
    return {"merge",
            tr("Write each game once, with the notes of all its copies"),
            {{tr("Join two collections"), "xiangqi merge old.cbl new/ -o all.pgn"},
             {tr("Keep a list of what was joined and what was not"),
              "xiangqi merge games/ --match-mirror --report merged.jsonl -o all.pgn"}}};
  }

  void declare_own(Options& options) override {
    options.flag("match-mirror", match_mirror_, tr("Treat a left-right reflection as a copy"));
    options.path("report", "FILE", report_path_,
                 tr("List the copies, their rival values and the pairs kept apart, as JSON lines"));
    WritingCommand::declare_own(options);
  }

  void start() override {
    WritingCommand::start();
    if (report_path_) open_report(*report_path_, report_);
  }

  void prepare_game(const CheckedRecord& checked, KeyedCopy& game) const override {
    Record& record = checked.record;
    if (make_writable(checked, game) && fits_format(checked, game)) {
      if (record.closing_result != Result::kUnknown && record.closing_result != record.result)
        record.second_result = record.closing_result;
      add_source_tag(record, checked.file);
      game.key = copy_key(record, match_mirror_);
      pack_game(game.packed, record);
    }
    if (game.fault_scope >= FaultScope::kVariations) keep_original(checked, game);
  }

  /// A format refuses a game only for pieces that no real game has. Trying such a game now lets it
  /// count as broken while its source is still at hand.
  bool fits_format(const CheckedRecord& checked, KeyedCopy& game) const {
    const Setup& start = checked.record.start;
    if (start == Setup::opening() || std::holds_alternative<Position>(Position::from(start)))
      return true;
    Game trial = static_cast<const Game&>(checked.record);
    write_game(trial, checked.file, Result::kUnknown, game);
    return game.has_output;
  }

  bool take_game(const SourceFile& file, std::uint64_t number, KeyedCopy& game) override {
    if (!screen(file, number, game)) return false;
    if (game.packed.empty()) return true;
    groups_.add(game.key);
    held_.add(file, number, game.cut, game.packed);
    return true;
  }

  void finish() override {
    HeldCopy copy;
    groups_.settle([&](CopyId id) {
      held_.read(id, copy);
      return game_of(copy);
    });
    for (CopyId next = 0; next < groups_.size();) {
      std::deque<WrittenUnion> batch = next_batch(next);
      write_batch(batch);
      for (WrittenUnion& written : batch) send_union(written);
    }
    list_pairs();
    WritingCommand::finish();
    close_report(report_);
  }

  /// Enough games to be worth threads, and few enough to hold in memory. Moves `next` past them.
  std::deque<WrittenUnion> next_batch(CopyId& next) const {
    constexpr std::size_t kMostGames = 2'000;
    constexpr std::uint64_t kMostPackedBytes = std::uint64_t{2} << 20U;
    std::deque<WrittenUnion> batch;
    for (std::uint64_t bytes = 0;
         next < groups_.size() && batch.size() < kMostGames && bytes < kMostPackedBytes; ++next) {
      if (!groups_.is_first(next)) continue;
      batch.emplace_back().first = next;
      groups_.for_each_copy(next, [&](CopyId id, bool /*reflect*/) { bytes += held_.size_of(id); });
    }
    return batch;
  }

  void write_batch(std::deque<WrittenUnion>& batch) const {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
      for (std::size_t i = next++; i < batch.size(); i = next++) write_union(batch[i]);
    };
    std::vector<std::future<void>> helpers;
    for (int i = 1; i < std::min(threads(), static_cast<int>(batch.size())); ++i)
      helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers) helper.get();
  }

  void write_union(WrittenUnion& written) const {
    GameUnion all;
    HeldCopy copy;
    std::string last;
    groups_.for_each_copy(written.first, [&](CopyId id, bool reflect) {
      held_.read(id, copy);
      if (written.copies++ == 0) {
        written.file = held_.file_of(copy);
        written.number = copy.number;
      }
      written.game.cut = written.game.cut || copy.cut;
      if (copy.packed == last) return all.repeat_last();
      all.add(game_of(copy), reflect);
      last.swap(copy.packed);
    });
    UnitedGame united = all.finish();
    written.rivals = std::move(united.rivals);
    write_game(united.game, written.file, united.game.second_result.value_or(Result::kUnknown),
               written.game);
  }

  void send_union(WrittenUnion& written) {
    assert(written.game.has_output);  // `fits_format` saw to that.
    send(written.file, written.number, written.game);
    joined_ += written.copies - 1;
    rivals_.add(written.rivals);
    if (report_ && written.copies > 1)
      report_->write(merged_json(held_, groups_, written.first, written.rivals));
  }

  void list_pairs() {
    if (!report_) return;
    for (const ApartCopies& pair : groups_.apart()) report_->write(apart_json(held_, pair));
  }

  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    WritingCommand::summarise(counts, notes);
    if (joined_ > 0)
      counts.push_back(tr_n("{count} copy merged", "{count:commas} copies merged", joined_));
    if (const std::size_t pairs = groups_.apart().size(); pairs > 0)
      counts.push_back(tr_n("{count} pair kept apart", "{count:commas} pairs kept apart", pairs));
    notes += rivals_.note();
    if (!groups_.apart().empty() && !report_)
      notes += tr("--report lists the pairs that were kept apart, and why") + '\n';
  }

  bool match_mirror_ = false;
  std::optional<std::string> report_path_;
  std::optional<OutputFile> report_;

  HeldCopies held_;
  CopyGroups groups_;
  std::uint64_t joined_ = 0;
  RivalCounts rivals_;
};

}  // namespace

std::unique_ptr<Command> make_merge() { return std::make_unique<MergeCommand>(); }

}  // namespace xiangqi::cli
