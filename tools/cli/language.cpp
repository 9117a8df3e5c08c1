#include "cli/language.hpp"

namespace xiangqi::cli {
namespace {

Language chosen_language = Language::kEnglish;

}  // namespace

Language program_language() { return chosen_language; }

void set_program_language(Language language) { chosen_language = language; }

}  // namespace xiangqi::cli
