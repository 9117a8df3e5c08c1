#include "formats/text_scan.hpp"

#include <array>

#include "formats/format.hpp"
#include "formats/format_table.hpp"
#include "formats/mixed_text/foreign.hpp"
#include "formats/unwrap/web_page.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Readers ask at nearly every byte, and this answers nearly all of them.
constexpr std::array<bool, 256> kMayOpenRecord = [] {
  std::array<bool, 256> table{};
  for (const Format& format : kFormats) {
    if (format.syntax == nullptr) continue;
    const std::string_view bytes = format.syntax->first_bytes;
    for (std::size_t i = 0; i < bytes.size(); ++i) table[byte_at(bytes, i)] = true;
  }
  return table;
}();

}  // namespace

char* edit_text(TextScan& scan, Record& record) {
  if (scan.copy.empty()) scan.text = scan.copy = scan.text;
  record.text = scan.text;
  return scan.copy.data();
}

const TextSyntax* record_at(std::string_view text, std::size_t offset) {
  if (offset >= text.size() || !kMayOpenRecord[byte_at(text, offset)]) return nullptr;
  for (const Format& format : kFormats) {
    const TextSyntax* const syntax = format.syntax;
    if (syntax != nullptr && !syntax->first_bytes.empty() && syntax->begins(text, offset))
      return syntax;
  }
  return nullptr;
}

std::optional<std::size_t> find_record(std::string_view text, std::size_t begin, std::size_t end) {
  for (std::size_t at = begin; at < end; ++at) {
    if (record_begins(text, at)) return at;
  }
  return std::nullopt;
}

const TextSyntax* document_at(std::string_view text, std::size_t offset) {
  // These are no formats, and so have no row. A web page may look like XML, so it comes first.
  for (const TextSyntax* const syntax : {&kWebPage, &kForeignJson, &kForeignXml}) {
    if (syntax->begins(text, offset)) return syntax;
  }
  for (const Format& format : kFormats) {
    const TextSyntax* const syntax = format.syntax;
    if (syntax != nullptr && syntax->first_bytes.empty() && syntax->begins != nullptr &&
        syntax->begins(text, offset))
      return syntax;
  }
  return nullptr;
}

}  // namespace xiangqi
