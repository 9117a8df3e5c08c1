// The only file that knows CLI11, which is slow to compile.
#include "cli/dispatch.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "io/output_file.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "xiangqi/xiangqi.hpp"

namespace xiangqi::cli {
namespace {

// CLI11 splits values in brackets, drops empty ones and mishandles "--" in a subcommand. A mark in
// front of every value makes it pass them on untouched.
constexpr char kMark = '\x01';
constexpr std::size_t kHelpColumn = 28;
constexpr std::size_t kHelpWidth = 100;

std::vector<std::string> marked(const std::vector<std::string>& arguments) {
  std::vector<std::string> result;
  bool only_inputs = false;
  for (const std::string& argument : arguments) {
    const std::size_t sign = argument.starts_with("--") ? argument.find('=') : kNotFound;
    if (only_inputs || (!result.empty() && (!argument.starts_with('-') || argument == "-"))) {
      result.push_back(kMark + argument);
    } else if (argument == "--") {
      only_inputs = true;
    } else if (sign != kNotFound && !contains(argument.substr(0, sign), " ")) {
      result.push_back(argument.substr(0, sign + 1) + kMark + argument.substr(sign + 1));
    } else {
      result.push_back(argument);
    }
  }
  return result;
}

std::string unmarked(const std::string& value) {
  return value.starts_with(kMark) ? value.substr(1) : value;
}

/// Breaks an option's help into lines that fit beside its name.
std::string wrapped(std::string_view help) {
  // From 2.5 on, CLI11 does this itself.
  if constexpr (CLI11_VERSION_MAJOR > 2 || CLI11_VERSION_MINOR >= 5) return std::string(help);
  std::string text;
  std::size_t column = kHelpColumn;
  for (std::string_view word = take_word(help); !word.empty(); word = take_word(help)) {
    const bool fits = column + 1 + display_width(word) <= kHelpWidth;
    if (!text.empty()) text += fits ? ' ' : '\n';
    column = (fits ? column + 1 : kHelpColumn) + display_width(word);
    text += word;
  }
  return text;
}

std::string footer_for(const About& about) {
  std::string text = "Examples:\n";
  for (const Example& example : about.examples)
    text += fmt::format("  # {}\n  {}\n", example.purpose, example.command);
  return text +
         "\nExit status: 0 if every game is sound, 1 if one has an error, 2 for wrong usage or "
         "failed I/O.";
}

class Formatter : public CLI::Formatter {
 public:
  Formatter() { column_width(kHelpColumn); }
  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_positional() || option->get_type_size_max() == 0 ||
                   option->get_expected_max() == 0
               ? ""
               : " " + option->get_type_name();
  }
};

void declare(CLI::App& app, const Option& option) {
  const std::string names =
      (option.letter != 0 ? fmt::format("-{},", option.letter) : "") + "--" + option.name;
  const auto set = [option](const std::string& value) {
    try {
      option.set(unmarked(value));
    } catch (const std::invalid_argument& error) {
      throw UsageError(fmt::format("--{}: {}", option.name, error.what()));
    }
  };
  if (option.value.empty()) {
    app.add_flag_callback(
           names, [set] { set(""); }, wrapped(option.help))
        ->disable_flag_override()
        ->group(option.group);
    return;
  }
  const auto set_all = [set, option](const CLI::results_t& values) {
    if (values.size() > 1 && !option.repeatable)
      throw UsageError(fmt::format("--{} is given more than once", option.name));
    std::for_each(values.begin(), values.end(), set);
    return true;
  };
  app.add_option(names, set_all, wrapped(option.help))
      ->type_name(option.value)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->allow_extra_args(false)
      ->group(option.group);
}

ExitStatus print(const std::string& text) {
  OutputFile out(Stream::kOutput);
  out.write(text);
  out.commit();
  return kSound;
}

}  // namespace

ExitStatus dispatch(const About& program, const Commands& commands,
                    const std::vector<std::string>& arguments) {
  CLI::App app(fmt::format("{}: {}", program.name, program.summary), std::string(program.name));
  app.formatter(std::make_shared<Formatter>());
  app.footer(footer_for(program));
  app.set_version_flag("--version", fmt::format("xiangqi {}", version()), "Print the version");
  app.require_subcommand(0, 1);

  Command* chosen = nullptr;
  std::vector<std::string> inputs;
  for (const std::unique_ptr<Command>& command : commands) {
    const About about = command->about();
    CLI::App* const sub =
        app.add_subcommand(std::string(about.name), std::string(about.summary))->group("Commands");
    // Only the command that will run declares its options, which keeps starting quick.
    if (arguments.empty() || arguments.front() != about.name) continue;
    chosen = command.get();
    sub->footer(footer_for(about));
    sub->add_option("INPUT", inputs, "Files, folders or archives; - or none for standard input");
    Options options;
    command->declare(options);
    for (const Option& option : options.all()) declare(*sub, option);
  }
  const std::string hint =
      fmt::format("; see 'xiangqi {}--help'", chosen != nullptr ? arguments.front() + " " : "");
  if (chosen == nullptr && !arguments.empty() && !arguments.front().starts_with('-')) {
    throw UsageError(fmt::format("\"{}\" is not a command{}", arguments.front(), hint));
  }
  try {
    // CLI11 takes its arguments from the back.
    std::vector<std::string> reversed = marked(arguments);
    std::reverse(reversed.begin(), reversed.end());
    app.parse(reversed);
  } catch (const CLI::CallForHelp&) {
    return print(app.help());
  } catch (const CLI::CallForVersion& request) {
    return print(request.what() + std::string("\n"));
  } catch (const CLI::ParseError& error) {
    throw UsageError(replaced(error.what(), std::string(1, kMark), "") + hint);
  }
  std::transform(inputs.begin(), inputs.end(), inputs.begin(), unmarked);
  const std::optional<ExitStatus> status =
      chosen != nullptr ? chosen->run(std::move(inputs)) : std::nullopt;
  if (!status) say(app.help());
  return status.value_or(kFailed);
}

}  // namespace xiangqi::cli
