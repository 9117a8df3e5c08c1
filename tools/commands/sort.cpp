#include <algorithm>
#include <deque>
#include <tuple>

#include "cli/keyed_command.hpp"
#include "collection/keys.hpp"

namespace xiangqi::cli {
namespace {

class SortCommand : public KeyedCommand {
  [[nodiscard]] About about() const override {
    return {"sort",
            tr("Write games in order of their date, players or any tag"),
            {{tr("Put a collection in order of date"), "xiangqi sort games/ --by Date -o all.pgn"},
             {tr("Order a tournament by its rounds"), "xiangqi sort cup.pgn --by Event,Round"},
             {tr("List the longest games first"),
              "xiangqi sort games/ --by plies --reverse --to csv"}}};
  }

  void declare_own(Options& options) override {
    declare_keys(options, tr("Sort by a tag, year or plies, and equal games by the next key"));
    options.flag("reverse", reverse_, tr("Put the latest or largest first"));
    WritingCommand::declare_own(options);
  }

  void start() override {
    if (keys().empty()) throw UsageError(tr("say what to sort by, as in --by Date"));
    WritingCommand::start();
  }

  void add_to_rank(std::string& rank, std::string_view key, std::string_view value) const override {
    append_rank(rank, key, value, reverse_);
  }

  void hold(const SourceFile& file, std::string& rank, std::uint64_t place) override {
    // A tree that mirrors the input has each file in order by itself.
    entries_.push_back({writes_folder() ? file.serial : 0, rank, place});
  }

  void send_all() override {
    // Places rise with the input, which keeps equal games in their order.
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
      return std::tie(a.file, a.rank, a.place) < std::tie(b.file, b.rank, b.place);
    });
    for (const Entry& entry : entries_) {
      HeldGame& held = recall(entry.place);
      send(held.file, held.number, held.game);
    }
  }

  struct Entry {
    std::uint64_t file;
    std::string rank;
    std::uint64_t place;
  };
  bool reverse_ = false;
  std::deque<Entry> entries_;  // Unlike a vector, it never needs room for itself twice.
};

}  // namespace

std::unique_ptr<Command> make_sort() { return std::make_unique<SortCommand>(); }

}  // namespace xiangqi::cli
