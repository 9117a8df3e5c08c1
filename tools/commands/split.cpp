#include <algorithm>
#include <map>
#include <span>

#include <fmt/format.h>

#include "cli/common_options.hpp"
#include "cli/keyed_command.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {
namespace {

/// Whether a file or a folder on the path is named as --games names its parts: 07 or 1990-2.pgn.
bool is_numbered(std::string_view path) {
  path.remove_suffix(extension_of(path).size());
  for (std::size_t end = 0; !path.empty(); path.remove_prefix(std::min(end + 1, path.size()))) {
    end = std::min(path.find('/'), path.size());
    const std::string_view name = path.substr(0, end);
    if (parse_number(name.substr(name.rfind('-') + 1))) return true;
  }
  return false;
}

/// The name of the output for a file's folder: its path within the input, or for the input's top
/// level that folder's own name.
std::string book_name(const InputFile& file) {
  const std::size_t slash = file.relative_path.rfind('/');
  if (slash != std::string::npos) return file.relative_path.substr(0, slash);
  return output_stem({file.name.substr(0, file.name.rfind('/')) + ".folder"});
}

/// The games are held until the input ends, so that only one file is open at a time, however many
/// groups there are.
class SplitCommand : public KeyedCommand {
  [[nodiscard]] About about() const override {
    return {"split",
            tr("Share games out to files by year, player, any tag or number"),
            {{tr("Make a file for each year"), "xiangqi split all.pgn --by year --out-dir years"},
             {tr("Make a folder for each year, and in it a file for each event"),
              "xiangqi split all.pgn --by year,Event --out-dir events"},
             {tr("Make a library for each folder of XQF files"),
              "xiangqi split books/ --by folder --to cbl --out-dir libraries"},
             {tr("Cut a large file into libraries of 500 games"),
              "xiangqi split all.pgn --games 500 --to cbl --out-dir parts"}}};
  }

  void declare_own(Options& options) override {
    declare_keys(options, tr("Make a file for each value of a tag, year, plies or folder; earlier "
                             "keys make folders"));
    options.number("games", "N", 1, kLargestNumber, tr("Put at most N games in a file"),
                   [this](int number) { most_games_ = static_cast<std::size_t>(number); });
    WritingCommand::declare_own(options);
    options.named("out-dir").help = tr("The folder for the files");
  }

  void start() override {
    if (keys().empty() && !most_games_)
      throw UsageError(tr("say how to split, as in --by year or --games 1000"));
    if (!folder()) throw UsageError(tr("name a folder for the files with --out-dir"));
    WritingCommand::start();
  }

  /// Appends the file name for the key's value, and then the value itself. Two values may map to
  /// the same file name, and must still make two groups.
  bool append_key(std::string& bytes, const JobInput& input, std::string_view key) const override {
    const std::string value = key_value(input.game, key);
    const bool is_own_folder =
        lower_case(key) == "folder" && input.file.name.starts_with(value + '/');
    bytes.append(is_own_folder ? book_name(input.file) : file_name_for(value))
        .append(1, kSeparator)
        .append(printable(value)) += kSeparator;
    return !value.empty() || lower_case(key) == "result";
  }

  void hold(const InputFile& /*file*/, const std::string& key_bytes, std::uint64_t place) override {
    groups_[key_bytes].push_back(place);
  }

  void send_all() override {
    for (const auto& [key_bytes, places] : groups_) {
      std::string group;
      for (std::size_t at = 0; at < key_bytes.size();) {
        const std::size_t name_end = key_bytes.find(kSeparator, at);
        group.append(group.empty() ? "" : "/").append(key_bytes, at, name_end - at);
        at = key_bytes.find(kSeparator, name_end + 1) + 1;
      }
      const std::size_t size = most_games_.value_or(places.size());
      const std::size_t digits = std::to_string((places.size() + size - 1) / size).size();
      for (std::size_t first = 0; first < places.size(); first += size) {
        const std::string part =
            fmt::format("{}{}{:0{}}", group, group.empty() ? "" : "-", first / size + 1, digits);
        send_part(most_games_ ? part : group,
                  std::span(places).subspan(first, std::min(size, places.size() - first)));
      }
    }
  }

  /// Warns of numbered files that an earlier run left in the folder, because whoever reads the
  /// folder next would get their games as well.
  void warn_of_earlier_parts() {
    constexpr std::size_t kMaxListed = 5;
    std::vector<std::string> files = paths().older_files(*folder());
    std::erase_if(files, [](const std::string& file) { return !is_numbered(file); });
    const std::size_t count = files.size();
    if (count == 0) return;
    if (count > kMaxListed) {
      files.resize(kMaxListed);
      files.emplace_back("…");
    }
    warn(tr_n("{folder} still has {count} numbered file of an earlier run: {files:commas}",
              "{folder} still has {count:commas} numbered files of an earlier run: "
              "{files:commas}",
              *folder(), count, files));
  }

  void finish() override {
    KeyedCommand::finish();
    if (!common().quiet) warn_of_earlier_parts();
  }

  /// Writes one part. The exporter names each output after its input file, so the part's games are
  /// sent as if they came from an input with the part's name.
  void send_part(const std::string& name, std::span<const std::uint64_t> places) {
    ++parts_;
    InputFile file;
    std::uint64_t number = 0;
    EncodedGame encoded;
    for (const std::uint64_t place : places) {
      exporter().recall(place, file, number, encoded);
      // Where a file holds one game, the part is a folder, and its games keep their files' names.
      file.relative_path =
          name + (exporter().format().one_game ? '/' + Path(file.relative_path).name() : ".part");
      file.serial = parts_;
      send(file, number, encoded);
    }
  }

  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    WritingCommand::summarise(counts, notes);
    counts.push_back(tr_n("{count} group", "{count:commas} groups", parts_));
  }

  static constexpr char kSeparator = '\0';  // Printable text never contains this byte.

  std::optional<std::size_t> most_games_;
  // The places of each group's games, keyed by the bytes from `append_key`.
  std::map<std::string, std::vector<std::uint64_t>> groups_;
  std::uint64_t parts_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_split() { return std::make_unique<SplitCommand>(); }

}  // namespace xiangqi::cli
