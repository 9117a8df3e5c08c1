// The man page and the shell completions, made from the option definitions so that they cannot
// drift.
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "commands/all.hpp"
#include "io/output_file.hpp"
#include "text/strings.hpp"
#include "xiangqi/xiangqi.hpp"

namespace xiangqi::cli {
namespace {

struct Described {
  About about;
  std::vector<Option> options;
};

std::vector<Described> describe(const Commands& commands) {
  std::vector<Described> all;
  for (const std::unique_ptr<Command>& command : commands) {
    Options options;
    command->declare(options);
    all.push_back({command->about(), options.all()});
  }
  return all;
}

/// Escapes text; "\&" in front keeps a first dot from being taken for a request.
std::string roff(std::string_view text) {
  return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string man_option(const Option& option) {
  return fmt::format(".TP\n{}\\fB{}\\fR{}\n{}\n",
                     option.letter != 0 ? fmt::format("\\fB\\-{}\\fR, ", option.letter) : "",
                     roff("--" + option.name),
                     option.value.empty() ? "" : " \\fI" + roff(option.value) + "\\fR",
                     roff(option.help));
}

std::string man_page(const std::vector<Described>& commands) {
  const auto is_common = [](const Option& option) {
    return option.group == "Output" || option.group == "Input" || option.group == "Checks";
  };
  std::string page = fmt::format(
      "'\\\" -*- coding: utf-8 -*-\n.TH XIANGQI 1 \"\" \"xiangqi {}\" \"User Commands\"\n.SH "
      "NAME\nxiangqi \\- {}\n"
      ".SH SYNOPSIS\n.B xiangqi\n.I COMMAND\n[\\fIOPTION\\fR...] [\\fIINPUT\\fR...]\n.SH "
      "DESCRIPTION\n"
      "An INPUT is a file, a folder, an archive, or \\- for standard input, which is also the "
      "default.\n"
      "Format, encoding and notation are found from the content.\nA fault in one game or file "
      "never stops the others.\n.SH COMMANDS\n",
      version(), about_program().summary);
  for (const auto& [about, options] : commands) {
    page += fmt::format(".SS {}\n{}.\n", roff(about.name), roff(about.summary));
    for (const Option& option : options) page += is_common(option) ? "" : man_option(option);
    for (const Example& example : about.examples)
      page += fmt::format(".PP\n{}:\n.IP\n.EX\n{}\n.EE\n", roff(example.purpose),
                          roff(example.command));
  }
  page += ".SH OPTIONS\nEvery command that reads games takes these.\n";
  for (const Option& option : commands.front().options)
    page += is_common(option) ? man_option(option) : "";
  return page +
         ".SH EXIT STATUS\n.TP\n0\nEvery game is sound; there may be warnings.\n.TP\n1\nAt least "
         "one game or file has an error.\n"
         ".TP\n2\nWrong usage, an unreadable input or a failed write.\n.SH ENVIRONMENT\n.TP\n.B "
         "NO_COLOR\nTurns colour off.\n";
}

std::string bash_completion(const std::vector<Described>& commands) {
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

std::string zsh_option(const Option& option) {
  // The list of choices is cut from the help, as zsh shows them itself.
  std::string help = replaced(
      option.help.substr(0, option.help.find(": ", option.help.rfind(')') + 1)), "'", "'\\''");
  help = replaced(replaced(help, "]", "\\]"), ":", "\\:");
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

std::string zsh_completion(const std::vector<Described>& commands) {
  std::string script = "#compdef xiangqi\nif ((CURRENT == 2)); then\n  local -a names=(\n";
  for (const Described& command : commands)
    script += fmt::format("    '{}:{}'\n", command.about.name, command.about.summary);
  script +=
      "  )\n  _describe command names\nelse\n  shift words\n  ((CURRENT--))\n  case $words[1] in\n";
  for (const auto& [about, options] : commands) {
    script += fmt::format("    {})\n      _arguments \\\n", about.name);
    for (const Option& option : options) script += zsh_option(option);
    script += "        '--help[Show the options]' '*:INPUT:_files' ;;\n";
  }
  return script + "  esac\nfi\n";
}

class GenerateCommand : public Command {
  [[nodiscard]] About about() const override {
    return {"generate",
            "Print the man page, or completions for a shell",
            {{"Read the man page without installing it", "xiangqi generate --what man | man -l -"},
             {"Turn on completion in this shell", "source <(xiangqi generate --what bash)"}}};
  }

  void declare(Options& options) override {
    options.group("Options");
    options.choice("what", "NAME", {"man", "bash", "zsh"}, "What to print", [this](std::size_t i) {
      make_ = std::array{man_page, bash_completion, zsh_completion}[i];
    });
  }

  std::optional<ExitStatus> run(std::vector<std::string> inputs) override {
    if (make_ == nullptr || !inputs.empty()) return std::nullopt;
    OutputFile out(Stream::kOutput);
    out.write(make_(describe(all_commands())));
    out.commit();
    return kSound;
  }

  std::string (*make_)(const std::vector<Described>&) = nullptr;
};

}  // namespace

std::unique_ptr<Command> make_generate() { return std::make_unique<GenerateCommand>(); }

}  // namespace xiangqi::cli
