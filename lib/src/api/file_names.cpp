// The names of output files, and what an extension says of a file's content.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "collection/keys.hpp"
#include "formats/format.hpp"
#include "render/page/shown_game.hpp"
#include "text/detect.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi {
namespace {

/// Extensions that everybody takes for something other than a game record.
constexpr std::string_view kForeignExtensions =
    " .html .htm .xhtml .mht .xml .json .ndjson .yaml .yml .sql .db .sqlite .parquet .epd .sgf"
    " .pdf .ps .eps .tex .epub .rtf .doc .docx .odt .xls .xlsx .ods .ppt .pptx"
    " .svg .svgz .png .apng .jpg .jpeg .gif .webp .avif .heic .bmp .tif .tiff .ico .emf .wmf"
    " .mp4 .webm .mov .avi .wps .obk .pfbook .xqb"
    " .zip .7z .rar .tar .tgz .txz .tbz2 .tzst .gz .xz .zst .bz2 .zstd .lz .lz4 .lzma .br .z ";

/// Whether `extension` is an acceptable choice for a file whose content usually has the extension
/// `usual`.
bool extension_suits(std::string_view extension, std::string_view usual, bool is_text) {
  if (extension == usual) return true;
  if (extension == ".htm") return usual == ".html";
  if (extension == ".txt") return is_text;
  if (extension == ".json" || extension == ".ndjson") return usual == ".jsonl";
  return extension == ".xml" && (usual == ".cbf" || usual == ".svg");
}

/// Whether Windows takes the name for a device. For example, "con", "CON.pgn" and "con .a.pgn" all
/// open the console.
bool names_a_device(std::string_view name) {
  constexpr auto kDevices =
      std::to_array<std::string_view>({"con", "prn", "aux", "nul", "conin$", "conout$"});
  const std::string_view base = name.substr(0, name.find('.'));
  const std::string word = lower_case(base.substr(0, base.find_last_not_of(' ') + 1));
  if (!word.starts_with("com") && !word.starts_with("lpt"))
    return std::find(kDevices.begin(), kDevices.end(), word) != kDevices.end();
  const std::string port = word.substr(3);
  return (port.size() == 1 && is_digit(port[0])) || port == "¹" || port == "²" || port == "³";
}

std::string portable_name(std::string name) {
  for (char& letter : name) {
    if (static_cast<unsigned char>(letter) < ' ' ||
        std::string_view(R"(<>:"\|?*)").find(letter) != kNotFound)
      letter = '_';
  }
  if (name.ends_with('.') || name.ends_with(' ')) name.back() = '_';
  return names_a_device(name) ? '_' + name : name;
}

}  // namespace

std::string_view format_for_file(std::string_view path) {
  const Format* const format = format_for_output(path);
  return format != nullptr ? format->name : "";
}

bool has_record_extension(std::string_view path) {
  return classify_extension(path) == Extension::kRecord;
}

bool has_format_extension(std::string_view path) {
  const std::string extension = extension_of(path);
  return std::any_of(formats().begin(), formats().end(),
                     [&](const Format& format) { return format.extension == extension; });
}

bool has_misleading_extension(std::string_view path, std::string_view usual, bool is_text) {
  const std::string extension = extension_of(path);
  return !extension.empty() && !extension_suits(extension, usual, is_text) &&
         (contains(kForeignExtensions, ' ' + extension + ' ') ||
          classify_extension(extension) != Extension::kOther || has_format_extension(extension));
}

std::string collection_name(const std::vector<std::string>& inputs) {
  if (inputs.size() != 1) return "";
  std::string path = decode_name(inputs.front());
  while (path.ends_with('/')) path.pop_back();
  const std::string_view name = shown_file_name(path);
  return name.starts_with('.') ? "" : std::string(name.substr(0, name.rfind('.')));
}

std::string output_stem(const std::vector<std::string>& inputs) {
  const std::string stem = portable_path(collection_name(inputs));
  return stem.empty() ? "games" : stem;
}

std::string file_name_for(std::string_view value) {
  // Most systems allow 255 bytes, and a number, an extension and a temporary suffix may follow.
  constexpr std::size_t kCutAfterBytes = 150;
  if (is_placeholder(value)) return "unknown";
  value = trim(value);
  std::string name;
  for (std::size_t at = 0; at < value.size() && name.size() < kCutAfterBytes;) {
    const std::string_view character = value.substr(at, character_at(value, at).size);
    at += character.size();
    const bool harmless = printable(character) == character && !contains(R"(<>:"/\|?*)", character);
    name += harmless ? character : "_";
  }
  // A leading dot would hide the file, and a leading dash would make its name look like an option.
  if (name.starts_with('.') || name.starts_with('-')) name.front() = '_';
  if (name.ends_with('.') || name.ends_with(' ')) name.back() = '_';
  return name;
}

std::string portable_path(std::string_view path) {
  std::string portable;
  while (!path.empty()) {
    const std::string_view name = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(path.size(), name.size() + 1));
    if (!name.empty())
      portable.append(portable.empty() ? "" : "/") += portable_name(std::string(name));
  }
  return portable;
}

bool FileSink::begin_file(std::string_view input_path, std::uint64_t game,
                          std::string_view extension) {
  const std::string_view stem =
      input_path.substr(0, input_path.size() - extension_of(input_path).size());
  const std::string ending =
      fmt::format("{}{}", game > 1 ? fmt::format("-{}", game) : "", extension);
  const std::string wanted = std::string(stem) + ending;
  // a.xqf and a.cbr would both become a.pgn, and neither may replace the other.
  Opened status = open(wanted);
  while (status == Opened::kNameIsTaken) {
    const auto last = last_copies_.try_emplace(std::hash<std::string>()(wanted), 1).first;
    status = open(fmt::format("{}~{}{}", stem, ++last->second, ending));
  }
  return status == Opened::kYes;
}

FileSink::Opened MemoryFiles::open(const std::string& path) {
  std::string name = portable_path(path);
  if (!folded_names_.insert(case_folded(name)).second) return Opened::kNameIsTaken;
  files_.push_back({std::move(name), {}});
  return Opened::kYes;
}

void MemoryFiles::write(std::string_view bytes) {
  if (files_.empty()) files_.emplace_back();
  files_.back().bytes += bytes;
}

}  // namespace xiangqi
