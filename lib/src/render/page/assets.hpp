// The scripts, styles and translations that pages embed. cmake/embed.cmake compiles them in.
#pragma once

#include <string_view>

namespace xiangqi {

extern const std::string_view kViewerScript;    // built/viewer.js
extern const std::string_view kQuizScript;      // built/quiz.js
extern const std::string_view kPageStyle;       // page.css
extern const std::string_view kHandoutStyle;    // handout.css
extern const std::string_view kBookStyle;       // book.css
extern const std::string_view kContentsScript;  // built/contents.js
// The viewer's translations, from lib/po/web.
extern const std::string_view kViewerPoZh;
extern const std::string_view kViewerPoZhHant;
extern const std::string_view kViewerPoVi;

}  // namespace xiangqi
