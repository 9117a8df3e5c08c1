#include "cli/help.hpp"

#include <fmt/format.h>

#include "cli/language.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {
namespace {

constexpr std::size_t kHelpColumn = 28;
constexpr std::size_t kHelpWidth = 100;

/// Whether a line may break between two characters. Chinese has no spaces, so a line may break
/// beside any wide character, but not after an opening bracket or before closing punctuation.
bool may_break_between(std::string_view before, std::string_view after) {
  constexpr std::string_view kOpening = "（「『《“‘(\"";
  constexpr std::string_view kClosing = "，。、；：！？）」』》”’),.;:\"";
  return (display_width(before) == 2 || display_width(after) == 2) &&
         kOpening.find(before) == std::string_view::npos &&
         kClosing.find(after) == std::string_view::npos;
}

std::string_view first_character(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && continues_character(text[size])) ++size;
  return text.substr(0, size);
}

/// Removes and returns the front of `word`, up to the first place where a line may break.
std::string_view take_unbreakable(std::string_view& word) {
  std::string_view last = first_character(word);
  std::size_t size = last.size();
  while (size < word.size()) {
    const std::string_view next = first_character(word.substr(size));
    if (may_break_between(last, next)) break;
    last = next;
    size += next.size();
  }
  const std::string_view front = word.substr(0, size);
  word.remove_prefix(size);
  return front;
}

/// Wraps text to the width of the help. The text starts in the column `indent`, as does each later
/// line.
std::string wrapped(std::string_view prose, std::size_t indent) {
  std::string text;
  std::size_t column = indent;
  for (std::string_view word = take_word(prose); !word.empty(); word = take_word(prose)) {
    for (std::size_t gap = 1; !word.empty(); gap = 0) {
      const std::string_view piece = take_unbreakable(word);
      const bool fits = column + gap + display_width(piece) <= kHelpWidth;
      if (!text.empty()) text += fits ? std::string(gap, ' ') : '\n' + std::string(indent, ' ');
      column = (fits ? column + gap : indent) + display_width(piece);
      text += piece;
    }
  }
  return text + '\n';
}

std::string help_row(std::string_view name, std::string_view description) {
  return padded(fmt::format("  {} ", name), kHelpColumn) + wrapped(description, kHelpColumn);
}

std::string help_section(const std::string& heading) { return '\n' + as_heading(heading) + '\n'; }

/// Lists the options under their groups' headings. The first group begins with --help and
/// `more_rows`.
std::string option_sections(const std::vector<Option>& options, const std::string& more_rows) {
  std::string group = options.front().group;
  std::string text = help_section(group) +
                     help_row("-h,--help", tr("Print this help message and exit")) + more_rows;
  for (const Option& option : options) {
    if (option.group != group) text += '\n' + help_section(option.group);
    group = option.group;
    text += help_row(
        fmt::format("{}--{}{}{}", option.letter != 0 ? fmt::format("-{},", option.letter) : "",
                    option.name, option.value.empty() ? "" : " ", option.value),
        description_of(option));
  }
  return text;
}

std::string help_footer(const About& about) {
  std::string text = help_section(tr("Examples"));
  for (const Example& example : about.examples)
    text += fmt::format("  # {}\n  {}\n", example.purpose, example.command);
  return text + '\n' +
         wrapped(tr("Exit status: 0 if every game is sound, 1 if one has an error, 2 for wrong "
                    "usage or failed I/O."),
                 0);
}

}  // namespace

std::string program_help(const About& program, const std::vector<Option>& options,
                         const Commands& commands) {
  std::string text = fmt::format("{}: {}\n{}\n", program.name, program.summary,
                                 tr("Usage: xiangqi [OPTIONS] [SUBCOMMAND]"));
  text += option_sections(options, help_row("--version", tr("Print the version")));
  text += help_section(tr("Commands"));
  for (const std::unique_ptr<Command>& command : commands) {
    const About about = command->about();
    text += help_row(about.name, about.summary);
  }
  return text + help_footer(program);
}

std::string command_help(const About& command, const std::vector<Option>& options) {
  // TRANSLATORS: Here and in all help, keep INPUT, FILE, N and the other names of values.
  const std::string usage = tr("Usage: xiangqi {command} [OPTIONS] [INPUT...]", command.name);
  return command.summary + '\n' + usage + '\n' + help_section(tr("Positionals")) +
         help_row("INPUT", tr("Files, folders or archives; - or none for standard input")) +
         option_sections(options, "") + help_footer(command);
}

std::string as_heading(const std::string& text) { return tr("{heading}:", text); }

}  // namespace xiangqi::cli
