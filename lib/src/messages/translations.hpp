// The translations of messages, which come from the PO files in lib/po and are compiled into the
// library. We do not use gettext's runtime, because it needs files and an installed locale, and has
// only one language for a whole process.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/message.hpp"

namespace xiangqi {

inline constexpr std::array kLanguages{Language::kEnglish, Language::kChinese,
                                       Language::kChineseTraditional, Language::kVietnamese};

// The contents of the PO files, which cmake/embed.cmake compiles in.
extern const std::string_view kPoZh;
extern const std::string_view kPoZhHant;
extern const std::string_view kPoVi;

/// One entry of a PO file.
struct Translation {
  std::string id;  ///< The message's id; empty for a phrase of the command line.
  /// The English text. If English has a singular and a plural, this is the plural.
  std::string english;
  /// The translated text. One form is enough, because our other languages have no plural.
  std::string text;
};
/// Parses a PO file. It leaves out the header entry, and entries that are fuzzy or untranslated.
[[nodiscard]] std::vector<Translation> read_po(std::string_view file);

/// The translation of a message, or an empty view if there is none. A language's PO file is parsed
/// when it is first needed.
[[nodiscard]] std::string_view translation_of(std::string_view id, std::string_view english,
                                              Language language);

}  // namespace xiangqi
