#include "engine/discovery.hpp"

#include <array>
#include <string>
#include <string_view>
#include <system_error>

#include "platform/child_process.hpp"
#include "platform/files.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr std::array<std::string_view, 5> kKnownEngines{"pikafish", "fairy-stockfish", "eleeye",
                                                        "elephanteye", "wukong"};

/// Whether a file's name is that of the engine's program. Releases add the processor or a version
/// to the name, as in "pikafish-avx2.exe".
bool is_program_of(std::string_view engine, const std::string& file) {
  std::string name = lower_case(file);
  if (name.ends_with(".exe")) name.resize(name.size() - 4);
  if (!name.starts_with(engine)) return false;
  const std::string_view rest = std::string_view(name).substr(engine.size());
  const std::size_t dot = rest.rfind('.');
  const bool has_extension = dot != kNotFound && dot + 1 < rest.size() && is_letter(rest[dot + 1]);
  return !has_extension && !rest.ends_with(".7z") && (rest.empty() || !is_letter(rest[0]));
}

}  // namespace

std::vector<Path> find_known_engines() {
  std::array<std::vector<Path>, kKnownEngines.size()> found;
  for (const Path& folder : program_folders()) {
    std::vector<FolderEntry> entries;
    try {
      entries = list_folder(folder);
    } catch (const std::system_error&) {
      continue;  // The PATH often names folders that are gone.
    }
    for (const FolderEntry& entry : entries) {
      for (std::size_t i = 0; i < found.size(); ++i) {
        if (entry.kind == FileKind::kRegular && is_program_of(kKnownEngines[i], entry.name))
          found[i].push_back(folder / entry.name);
      }
    }
  }
  std::vector<Path> all;
  for (const std::vector<Path>& programs : found)
    all.insert(all.end(), programs.begin(), programs.end());
  return all;
}

}  // namespace xiangqi
