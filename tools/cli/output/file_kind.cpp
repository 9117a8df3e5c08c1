#include "cli/output/file_kind.hpp"

#include "cli/language.hpp"
#include "cli/options.hpp"
#include "xiangqi/files.hpp"
#include "xiangqi/text.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi::cli {
namespace {

/// Says how to get a file with this extension.
std::string advice_for(const std::string& extension, const OutputFormat& written) {
  const auto is_among = [&](std::string_view extensions) {
    return extensions.find(' ' + extension + ' ') != std::string_view::npos;
  };
  if (is_among(" .png .svg .gif "))
    return tr("{command} makes that kind", "xiangqi render-" + extension.substr(1));
  if (is_among(" .html .htm ")) return tr("{command} makes that kind", "xiangqi render-html");
  if (is_among(" .jpg .jpeg .webp .avif .heic .bmp .tif .tiff .ico .emf .wmf .eps .svgz "))
    return tr("for a picture, use xiangqi render-png with a name that ends in .png");
  if (is_among(" .apng .mp4 .webm .mov .avi "))
    return tr("for an animation, use xiangqi render-gif with a name that ends in .gif");
  if (is_among(" .pdf .ps .doc .docx .odt .rtf .wps .epub .tex .ppt .pptx .xhtml .mht ")) {
    return tr(
        "for a document, make an .html file with xiangqi render-html --book or --handout, and "
        "print it from a browser, which can also save a PDF");
  }
  if (is_among(" .xls .xlsx .ods "))
    return tr("for Excel, use --for excel with a name that ends in .csv");
  if (is_among(" .zip .7z .rar .tar .tgz .txz .tbz2 .tzst "))
    return tr("--out-dir writes a folder to pack, and a name that ends in .gz compresses one file");
  if (!written.is_games && is_among(" .json .ndjson .jsonl "))
    return tr("for JSON, use --json if the command has it, or else xiangqi convert");
  if (const std::string_view format = format_for_file(extension); !format.empty()) {
    return written.is_games ? tr("write --to {format} for that kind", format)
                            : tr("{command} makes that kind", "xiangqi convert");
  }
  return tr("no command makes that kind, and xiangqi convert -h lists the formats of games");
}

}  // namespace

void refuse_misleading_name(const std::string& path, const OutputFormat& written) {
  const std::string name(without_compression(path));
  if (!has_misleading_extension(name, written.extension, written.is_text)) return;
  const std::string extension = extension_of(name);
  throw UsageError(
      tr("{file} would not be a {extension} file, so nothing was written; {advice}. To keep this "
         "output, use a name that ends in {usual}",
         path, extension, advice_for(extension, written), written.extension));
}

}  // namespace xiangqi::cli
