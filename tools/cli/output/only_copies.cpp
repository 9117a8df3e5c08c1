#include "cli/output/only_copies.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "cli/output/own_reports.hpp"
#include "io/pipeline.hpp"
#include "repair/cut.hpp"
#include "search/game_content.hpp"

namespace xiangqi::cli {
namespace {

/// What is kept of a record for comparing it.
struct Sketch : Product {
  [[nodiscard]] std::size_t bytes() const override { return content.bytes(); }

  GameContent content;
  bool is_text_only = false;  // There is no move, position or tag in it.
  bool is_broken = false;
  bool begins_report = false;
};

struct SketchOptions {
  bool details = true;
  bool reflect = false;
  int threads = 1;
};

/// Reads games as a run would write them, but for its format.
class Sketcher : public Job {
 public:
  /// False ends the reading.
  using Taker = std::function<bool(const SourceFile&, std::uint64_t number, Sketch&)>;
  Sketcher(SketchOptions how, Taker taker) : how_(how), taker_(std::move(taker)) {}

  void read(const InputOptions& input, std::optional<Notation> notation = {}) {
    CheckOptions check;
    check.notation = notation;
    check.suggest = false;
    check.referee.rules = RuleSet::kNone;
    check.policy.allow(Code::kUnreachablePosition);
    run_pipeline(input, check, how_.threads, *this);
  }

 private:
  [[nodiscard]] std::unique_ptr<Product> make_product() const override {
    return std::make_unique<Sketch>();
  }

  void prepare(const CheckedRecord& checked, Product& product) const override {
    auto& sketch = static_cast<Sketch&>(product);
    Record& record = checked.record;
    const FaultScope scope = checked.is_game ? worst_fault_scope(record) : FaultScope::kStart;
    sketch.begins_report = begins_own_report(record, checked.file.relative_path);
    sketch.is_broken = scope >= FaultScope::kVariations;
    sketch.is_text_only = says_nothing(checked);
    if (scope == FaultScope::kStart) {
      // Bytes that were never read are like no others.
      const std::string_view bytes = checked.is_game ? checked.sink.original() : "";
      sketch.content = GameContent(bytes.empty() ? checked.file.name : bytes);
      return;
    }
    if (sketch.is_broken) cut_bad_lines(record);
    if (how_.reflect) mirror(record);
    sketch.content = GameContent(record, how_.details);
  }

  static bool says_nothing(const CheckedRecord& checked) {
    const Record& record = checked.record;
    if (!checked.is_game) {
      return std::all_of(record.diagnostics.begin(), record.diagnostics.end(),
                         [](const Diagnostic& fault) { return fault.code == Code::kNoGame; });
    }
    // Prose in a file that need not hold a game can have a word that looks like a move.
    return record.format == "pgn" && record.plies == 0 && record.start_span.size == 0 &&
           !record.text.empty() &&
           classify_extension(checked.file.relative_path) == Extension::kOther &&
           std::all_of(record.tags.begin(), record.tags.end(),
                       [](const Tag& entry) { return entry.name == "Title"; });
  }

  bool take(const SourceFile& file, std::uint64_t number, Product& product) override {
    auto& sketch = static_cast<Sketch&>(product);
    if (std::exchange(file_, file.serial) != file.serial) in_report_ = sketch.begins_report;
    return in_report_ || sketch.is_text_only || taker_(file, number, sketch);
  }

  void take_unreadable(const SourceFile& file, const Message& /*why*/) override {
    Sketch unknown;
    unknown.content = GameContent(file.name);
    taker_(file, 0, unknown);
  }

  SketchOptions how_;
  Taker taker_;
  std::optional<std::uint64_t> file_;
  bool in_report_ = false;
};

InputOptions named(std::vector<std::string> paths) {
  InputOptions input;
  input.paths = std::move(paths);
  return input;
}

/// A way to read an old file, which undoes what an earlier run may have done.
struct Undoing {
  bool game_a_line = false;
  bool reflect = false;
};

struct FileSummary {
  std::optional<std::uint64_t> only_copy;
  std::uint64_t games = 0;
  bool has_text = false;
  bool is_loose_text = true;
};

/// Most games are found by their keys. The rest wait, and are compared in a further reading.
class CopyFinder {
 public:
  explicit CopyFinder(const CopySearch& search) : search_(search) {
    read_copies([&](const GameContent& copy) { keys_.push_back(copy.key()); });
    std::sort(keys_.begin(), keys_.end());
  }

  std::vector<FileSummary> look_for(std::vector<std::string> paths, Undoing undoing) {
    files_.assign(paths.size(), {});
    InputOptions input = named(std::move(paths));
    if (undoing.game_a_line) input.format = format_named("moves");
    Sketcher({search_.details, undoing.reflect, search_.threads}, [&](const SourceFile& file,
                                                                      std::uint64_t number,
                                                                      Sketch& sketch) {
      take_old(file, number, sketch);
      return files_.size() > 1 || !files_.front().only_copy;
    }).read(input);
    settle();
    return std::move(files_);
  }

 private:
  struct Waiting {
    GameContent content;
    std::size_t file;
    std::uint64_t number;
  };

  void read_copies(const std::function<void(const GameContent&)>& take) const {
    const auto read = [&](const InputOptions& input, std::optional<Notation> notation) {
      Sketcher({search_.details, false, search_.threads}, [&](const SourceFile&, std::uint64_t,
                                                              Sketch& sketch) {
        take(sketch.content);
        return true;
      }).read(input, notation);
    };
    if (search_.new_output) read(named({*search_.new_output}), {});
    if (!search_.inputs.paths.empty()) read(search_.inputs, search_.input_notation);
  }

  void take_old(const SourceFile& source, std::uint64_t number, Sketch& sketch) {
    constexpr std::size_t kMostWaitingBytes = std::size_t{32} << 20U;
    FileSummary& file = files_[source.input];
    ++file.games;
    file.has_text = file.has_text || sketch.content.has_text();
    file.is_loose_text = file.is_loose_text && source.format == &any_text();
    // Once a reject is mended, its main line is no longer the same.
    const bool ignored = sketch.is_broken && !search_.details;
    if (file.only_copy || ignored ||
        std::binary_search(keys_.begin(), keys_.end(), sketch.content.key()))
      return;
    waiting_bytes_ += sketch.content.bytes();
    const std::uint64_t line = sketch.content.line();
    waiting_.emplace(line, Waiting{std::move(sketch.content), source.input, number});
    if (waiting_bytes_ > kMostWaitingBytes) settle();
  }

  /// Drops the waiting games of this line that the copy covers.
  void strike_off(std::uint64_t line, const GameContent& copy) {
    // Games of one line come in much the same order on both sides, and this keeps the time linear.
    int misses_left = 200;
    for (auto at = waiting_.lower_bound(line);
         at != waiting_.end() && at->first == line && misses_left > 0;) {
      if (copy.covers(at->second.content)) {
        at = waiting_.erase(at);
      } else {
        ++at;
        --misses_left;
      }
    }
  }

  /// Reads the copies again for the games that wait; those still left have no copy.
  void settle() {
    if (waiting_.empty()) return;
    read_copies([&](const GameContent& copy) {
      strike_off(copy.line(), copy);
      strike_off(copy.last_position(), copy);
    });
    for (const auto& [line, game] : waiting_) {
      std::optional<std::uint64_t>& first = files_[game.file].only_copy;
      first = std::min(first.value_or(game.number), game.number);
    }
    waiting_.clear();
    waiting_bytes_ = 0;
  }

  const CopySearch& search_;
  std::vector<std::uint64_t> keys_;
  std::vector<FileSummary> files_;
  std::multimap<std::uint64_t, Waiting> waiting_;
  std::size_t waiting_bytes_ = 0;
};

}  // namespace

std::vector<std::optional<std::uint64_t>> find_only_copies(const std::vector<std::string>& files,
                                                           const CopySearch& search) {
  if (files.empty()) return {};
  CopyFinder finder(search);
  std::vector<FileSummary> found = finder.look_for(files, {});
  // An earlier run may have reflected the games or written them one to a line, so a file that seems
  // to hold an only copy is read again in each of those ways.
  for (const Undoing undoing : {Undoing{false, true}, Undoing{true, false}, Undoing{true, true}}) {
    std::vector<std::size_t> open;
    std::vector<std::string> paths;
    for (std::size_t i = 0; i < files.size(); ++i) {
      if (!found[i].only_copy || (undoing.game_a_line && !found[i].is_loose_text)) continue;
      open.push_back(i);
      paths.push_back(files[i]);
    }
    if (open.empty()) continue;
    const std::vector<FileSummary> again = finder.look_for(std::move(paths), undoing);
    for (std::size_t i = 0; i < open.size(); ++i) {
      // One bare game may be another's reflection by chance.
      const bool by_chance =
          undoing.reflect && !search.mirrors && again[i].games == 1 && !again[i].has_text;
      if (!again[i].only_copy && again[i].games > 0 && !by_chance) found[open[i]].only_copy.reset();
    }
  }
  std::vector<std::optional<std::uint64_t>> numbers;
  numbers.reserve(found.size());
  for (const FileSummary& file : found) numbers.push_back(file.only_copy);
  return numbers;
}

bool may_hold_games(const std::string& file) {
  bool found = false;
  Sketcher({}, [&](const SourceFile&, std::uint64_t, Sketch&) {
    found = true;
    return false;
  }).read(named({file}));
  return found;
}

}  // namespace xiangqi::cli
