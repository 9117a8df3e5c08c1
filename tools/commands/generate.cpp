// The man page and the shell completions, made from the option definitions so that they cannot
// drift.
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/help.hpp"
#include "commands/all.hpp"
#include "xiangqi/files.hpp"
#include "xiangqi/text.hpp"
#include "xiangqi/xiangqi.hpp"

namespace xiangqi::cli {
namespace {

/// A command's description and options.
struct CommandDescription {
  About about;
  std::vector<Option> options;
};

std::vector<CommandDescription> describe(const Commands& commands) {
  std::vector<CommandDescription> all;
  for (const std::unique_ptr<Command>& command : commands)
    all.push_back({command->about(), options_of(command.get())});
  return all;
}

std::string roff_escaped(std::string_view text) {
  return replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

/// Escapes text for a man page. The "\&" in front keeps a leading dot from being read as a roff
/// request.
std::string roff(std::string_view text) { return "\\&" + roff_escaped(text); }

std::string man_line(std::string_view text) { return roff_escaped(text) + '\n'; }
std::string man_section(std::string_view heading) { return ".SH " + man_line(heading); }

std::string man_option(const Option& option) {
  return fmt::format(".TP\n{}\\fB{}\\fR{}\n{}\n",
                     option.letter != 0 ? fmt::format("\\fB\\-{}\\fR, ", option.letter) : "",
                     roff("--" + option.name),
                     option.value.empty() ? "" : " \\fI" + roff(option.value) + "\\fR",
                     roff(description_of(option)));
}

std::string man_page(const std::vector<CommandDescription>& commands) {
  std::string page =
      fmt::format("'\\\" -*- coding: utf-8 -*-\n.TH XIANGQI 1 \"\" \"xiangqi {}\" \"{}\"\n",
                  version(), tr("User Commands"));
  // TRANSLATORS: This and the other words in capitals are the usual headings of a man page.
  page += man_section(tr("NAME")) + "xiangqi \\- " + describe_program().summary + '\n';
  page += man_section(tr("SYNOPSIS")) +
          ".B xiangqi\n.I COMMAND\n[\\fIOPTION\\fR...] [\\fIINPUT\\fR...]\n";
  page += man_section(tr("DESCRIPTION"));
  page +=
      man_line(tr("An INPUT is a file, a folder, an archive, or - for standard input, which is "
                  "also the default."));
  page += man_line(tr("Format, encoding and notation are found from the content."));
  page += man_line(tr("A fault in one game or file never stops the others."));
  page += man_section(tr("COMMANDS"));
  for (const auto& [about, options] : commands) {
    page += fmt::format(".SS {}\n{}\n", roff(about.name), roff(tr("{sentence}.", about.summary)));
    for (const Option& option : options) page += option.is_common ? "" : man_option(option);
    for (const Example& example : about.examples)
      page += fmt::format(".PP\n{}\n.IP\n.EX\n{}\n.EE\n", roff(as_heading(example.purpose)),
                          roff(example.command));
  }
  page += man_section(tr("OPTIONS")) + man_line(tr("Every command that reads games takes these."));
  for (const Option& option : commands.front().options)
    page += option.is_common ? man_option(option) : "";
  page += man_section(tr("EXIT STATUS"));
  page += ".TP\n0\n" + man_line(tr("Every game is sound; there may be warnings."));
  page += ".TP\n1\n" + man_line(tr("At least one game or file has an error."));
  page += ".TP\n2\n" + man_line(tr("Wrong usage, an unreadable input or a failed write."));
  page += man_section(tr("ENVIRONMENT"));
  page += ".TP\n.B LANGUAGE, LC_ALL, LC_MESSAGES, LANG\n" +
          man_line(tr("The first that is set gives the language, unless --lang does."));
  return page + ".TP\n.B NO_COLOR\n" + man_line(tr("Turns colour off."));
}

std::string bash_completion(const std::vector<CommandDescription>& commands) {
  std::string names;
  std::string cases;
  for (const auto& [about, options] : commands) {
    names.append(about.name).append(" ");
    std::string flags = "--help";
    std::string values;
    for (const Option& option : options) {
      flags += " --" + option.name;
      if (option.value.empty() || option.value == "FILE" || option.value == "DIR") continue;
      values += fmt::format("        --{}) words='{}'; paths=no ;;\n", option.name,
                            replaced(fmt::format("{}", fmt::join(option.choices, " ")), "*", ""));
    }
    cases += fmt::format(
        "    {})\n      [[ $current == -* ]] && words='{}'\n      case $previous in\n{}        *) "
        ";;\n      esac ;;\n",
        about.name, flags, values);
  }
  return fmt::format(R"sh(# shellcheck shell=bash
_xiangqi() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words='' paths=yes
  case ${{COMP_WORDS[1]}} in
{}  esac
  if ((COMP_CWORD == 1)); then words='{}--help --version' paths=no; fi
  [[ $paths == no ]] && compopt +o default 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _xiangqi xiangqi
)sh",
                     cases, names);
}

/// Escapes text for use inside a shell's single quotes.
std::string shell_escaped(std::string_view text) { return replaced(text, "'", "'\\''"); }

std::string zsh_help(std::string_view help) {
  return replaced(replaced(shell_escaped(help), "]", "\\]"), ":", "\\:");
}

std::string zsh_option(const Option& option) {
  const std::string help = zsh_help(option.help);
  std::string action =
      option.choices.empty()
          ? " "
          : replaced(fmt::format("({})", fmt::join(option.choices, " ")), "*", "\\*");
  if (option.value == "FILE" || option.value == "DIR")
    action = option.value == "DIR" ? "_files -/" : "_files";
  const std::string value = option.value.empty() ? "" : fmt::format(":{}:{}", option.value, action);
  std::string specs = fmt::format("        '{}--{}[{}]{}' \\\n", option.repeatable ? "*" : "",
                                  option.name, help, value);
  if (option.letter != 0)
    specs += fmt::format("        '-{}[{}]{}' \\\n", option.letter, help, value);
  return specs;
}

std::string zsh_completion(const std::vector<CommandDescription>& commands) {
  std::string script = "#compdef xiangqi\nif ((CURRENT == 2)); then\n  local -a names=(\n";
  for (const CommandDescription& command : commands)
    script +=
        fmt::format("    '{}:{}'\n", command.about.name, shell_escaped(command.about.summary));
  script +=
      "  )\n  _describe command names\nelse\n  shift words\n  ((CURRENT--))\n  case $words[1] in\n";
  for (const auto& [about, options] : commands) {
    script += fmt::format("    {})\n      _arguments \\\n", about.name);
    for (const Option& option : options) script += zsh_option(option);
    script +=
        fmt::format("        '--help[{}]' '*:INPUT:_files' ;;\n", zsh_help(tr("Show the options")));
  }
  return script + "  esac\nfi\n";
}

class GenerateCommand : public Command {
  [[nodiscard]] About about() const override {
    return {
        "generate",
        tr("Print the man page, or completions for a shell"),
        {{tr("Read the man page without installing it"), "xiangqi generate --what man | man -l -"},
         {tr("Turn on completion in this shell"), "source <(xiangqi generate --what bash)"}}};
  }

  void declare(Options& options) override {
    options.choice("what", "NAME", {"man", "bash", "zsh"}, tr("What to print"),
                   [this](std::size_t i) {
                     make_ = std::array{man_page, bash_completion, zsh_completion}[i];
                   });
  }

  std::optional<ExitStatus> run(std::vector<std::string> inputs) override {
    if (make_ == nullptr || !inputs.empty()) return std::nullopt;
    // What is installed must not depend on the language of whoever built it.
    const Language previous_language = program_language();
    set_program_language(language_for_scripts());
    const std::string text = make_(describe(all_commands()));
    set_program_language(previous_language);
    OutputFile out(Stream::kOutput);
    out.write(text);
    out.commit();
    return kSound;
  }

  std::string (*make_)(const std::vector<CommandDescription>&) = nullptr;
};

}  // namespace

std::unique_ptr<Command> make_generate() { return std::make_unique<GenerateCommand>(); }

}  // namespace xiangqi::cli
