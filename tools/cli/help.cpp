#include "cli/help.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/language.hpp"
#include "xiangqi/system.hpp"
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

/// The row that describes an option, such as "-o,--output FILE".
std::string option_row(const Option& option) {
  return help_row(
      fmt::format("{}--{}{}{}", option.letter != 0 ? fmt::format("-{},", option.letter) : "",
                  option.name, option.value.empty() ? "" : " ", option.value),
      description_of(option));
}

/// Lists the options under their groups' headings.
std::string option_sections(const std::vector<Option>& options) {
  std::string text;
  std::string group;
  for (const Option& option : options) {
    if (option.group != group) text += help_section(group = option.group);
    text += option_row(option);
  }
  return text;
}

/// The options that the parser handles itself, and that the help lists ahead of `options`.
std::vector<Option> with_builtin_options(std::vector<Option> options, bool has_version) {
  const auto put_first = [&](std::string name, std::string help, char letter) {
    Option option{std::move(name), "", std::move(help), {}, letter};
    option.group = options.front().group;
    options.insert(options.begin(), std::move(option));
  };
  if (has_version) put_first("version", tr("Print the version"), 0);
  put_first("help", tr("Print the help: -h for a summary, --help for every option"), 'h');
  return options;
}

std::string examples_section(const About& about) {
  std::string text = help_section(tr("Examples"));
  for (const Example& example : about.examples) {
    text += fmt::format("  # {}\n  {}\n", example.purpose,
                        replaced(example.command, "'", std::string{shell_quote()}));
  }
  return text;
}

/// A command's summary, usage and examples, with which both its helps begin.
std::string command_introduction(const About& command) {
  // TRANSLATORS: Here and in all help, keep INPUT, FILE, N and the other names of values.
  const std::string usage = tr("Usage: xiangqi {command} [OPTIONS] [INPUT...]", command.name);
  return command.summary + '\n' + usage + '\n' + examples_section(command);
}

std::string exit_status_section() {
  return '\n' +
         wrapped(tr("Exit status: 0 if every game is sound, 1 if one has an error, 2 for wrong "
                    "usage or failed I/O."),
                 0);
}

bool is_used_in_example(const Option& option, const About& command) {
  return std::any_of(command.examples.begin(), command.examples.end(), [&](const Example& example) {
    const std::string words = std::string(example.command) + ' ';
    return words.find(" --" + option.name + ' ') != std::string::npos ||
           words.find(std::string{' ', '-', option.letter, ' '}) != std::string::npos;
  });
}

}  // namespace

std::string program_help(const About& program, const std::vector<Option>& options,
                         const Commands& commands) {
  std::string text = fmt::format("{}: {}\n{}\n", program.name, program.summary,
                                 tr("Usage: xiangqi COMMAND [OPTIONS] [INPUT...]"));
  text += examples_section(program) + help_section(tr("Commands"));
  for (const std::unique_ptr<Command>& command : commands) {
    const About about = command->about();
    text += help_row(about.name, about.summary);
  }
  return text + option_sections(with_builtin_options(options, true)) + exit_status_section();
}

std::string command_help(const About& command, const std::vector<Option>& options) {
  return command_introduction(command) + help_section(tr("Positionals")) +
         help_row("INPUT", tr("Files, folders or archives; - or none for standard input")) +
         option_sections(with_builtin_options(options, false)) + exit_status_section();
}

std::string short_command_help(const About& command, const std::vector<Option>& options) {
  constexpr std::ptrdiff_t kMaxLines = 45;
  std::vector<Option> own;
  std::string rows_from_examples;
  std::string other_names;
  for (const Option& option : options) {
    if (!option.is_common && !option.is_secondary) {
      own.push_back(option);
    } else if (is_used_in_example(option, command)) {
      rows_from_examples += option_row(option);
    } else {
      other_names += " --" + option.name;
    }
  }
  const std::string start = command_introduction(command) + option_sections(own);
  const bool needs_heading = own.empty() || own.back().group != options.front().group;
  if (needs_heading && !rows_from_examples.empty())
    rows_from_examples.insert(0, help_section(options.front().group));
  const std::string text =
      start + rows_from_examples +
      help_section(tr("Other options, which xiangqi {command} --help describes", command.name)) +
      "  " + wrapped(other_names, 2);
  // If a command's own options fill the screen, the others are left to --help.
  return std::count(text.begin(), text.end(), '\n') <= kMaxLines
             ? text
             : start + '\n' + tr("xiangqi {command} --help has more options.", command.name) + '\n';
}

std::string as_heading(const std::string& text) { return tr("{heading}:", text); }

}  // namespace xiangqi::cli
