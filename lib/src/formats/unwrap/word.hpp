// The text of a Word document. A .docx file is a zip archive, and its member word/document.xml has
// the text.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "formats/format.hpp"

namespace xiangqi {

/// Whether the bytes are the start of a Word document's word/document.xml.
[[nodiscard]] bool is_word_text(std::string_view head);
/// Makes a splitter that gives the document as one chunk of plain text, with a line for each
/// paragraph and each row of a table.
[[nodiscard]] std::unique_ptr<Splitter> word_splitter(const Format& format,
                                                      std::optional<Encoding> forced);

}  // namespace xiangqi
