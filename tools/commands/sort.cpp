#include <algorithm>
#include <deque>
#include <tuple>

#include "cli/keyed_command.hpp"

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

  bool append_key(std::string& bytes, const JobInput& input, std::string_view key) const override {
    return append_sort_key(bytes, input.game, key, reverse_);
  }

  void hold(const InputFile& file, const std::string& key_bytes, std::uint64_t place) override {
    // With --out-dir each input has its own output file, so each file is sorted by itself.
    entries_.push_back({folder() ? file.serial : 0, key_bytes, place});
  }

  void send_all() override {
    // `place` rises with the order of the input, so games with equal keys keep their order.
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
      return std::tie(a.file, a.key_bytes, a.place) < std::tie(b.file, b.key_bytes, b.place);
    });
    InputFile file;
    std::uint64_t number = 0;
    EncodedGame encoded;
    for (const Entry& entry : entries_) {
      exporter().recall(entry.place, file, number, encoded);
      send(file, number, encoded);
    }
  }

  struct Entry {
    std::uint64_t file;
    std::string key_bytes;
    std::uint64_t place;
  };
  bool reverse_ = false;
  std::deque<Entry> entries_;  // A vector would need memory for two copies as it grows.
};

}  // namespace

std::unique_ptr<Command> make_sort() { return std::make_unique<SortCommand>(); }

}  // namespace xiangqi::cli
