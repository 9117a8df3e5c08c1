// The catalogues of lib/po, which are compiled in. gettext's own runtime would need files and an
// installed locale, and has one language for a whole process.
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

// cmake/embed.cmake compiles these in.
extern const std::string_view kPoZh;
extern const std::string_view kPoZhHant;
extern const std::string_view kPoVi;

struct Translation {
  std::string id;       ///< Empty for the command line's own words.
  std::string english;  ///< The plural, if there are two.
  std::string text;     ///< None of our other languages has a plural.
};
/// Without the heading, and without entries that are fuzzy or untranslated.
[[nodiscard]] std::vector<Translation> read_po(std::string_view file);

/// Empty if there is none. A language's file is read when it is first needed.
[[nodiscard]] std::string_view translation_of(std::string_view id, std::string_view english,
                                              Language language);

}  // namespace xiangqi
