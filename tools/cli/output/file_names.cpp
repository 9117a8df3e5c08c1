#include "cli/output/file_names.hpp"

#include <algorithm>

#include "cli/language.hpp"
#include "formats/format.hpp"
#include "io/compressor.hpp"
#include "text/strings.hpp"

namespace xiangqi::cli {
namespace {

constexpr std::string_view kForeignExtensions =
    " .html .htm .xhtml .mht .xml .json .ndjson .yaml .yml .sql .db .sqlite .parquet .epd .sgf"
    " .pdf .ps .eps .tex .epub .rtf .doc .docx .odt .xls .xlsx .ods .ppt .pptx"
    " .svg .svgz .png .jpg .jpeg .gif .webp .avif .bmp .tif .tiff .ico .mp4 .webm"
    " .zip .7z .rar .tar .tgz .txz .tbz2 .tzst .gz .xz .zst .bz2 .zstd .lz .lz4 .lzma .br .z ";

bool suits(std::string_view extension, const Content& content) {
  if (extension == content.extension) return true;
  if (extension == ".htm") return content.extension == ".html";
  if (extension == ".txt") return content.is_text;
  if (extension == ".json" || extension == ".ndjson" || extension == ".jsonl")
    return content.extension == ".jsonl";
  return extension == ".xml" && (content.extension == ".cbf" || content.extension == ".svg");
}

bool promises_something(const std::string& extension) {
  const auto has_it = [&](const Format& format) { return format.extension == extension; };
  return !extension.empty() && (contains(kForeignExtensions, ' ' + extension + ' ') ||
                                classify_extension(extension) != Extension::kOther ||
                                std::any_of(formats().begin(), formats().end(), has_it));
}

}  // namespace

std::optional<std::string> broken_promise(std::string_view path, const Content& content) {
  const std::string extension = extension_of(without_compression(path));
  if (suits(extension, content) || !promises_something(extension)) return std::nullopt;
  if (content.name.empty()) {
    return tr(
        "{file} was written as plain text, which is not what {extension} stands for; the usual "
        "ending is {usual}",
        path, extension, content.extension);
  }
  return tr(
      "{file} was written as {format}, which is not what {extension} stands for; the usual ending "
      "is {usual}",
      path, content.name, extension, content.extension);
}

}  // namespace xiangqi::cli
