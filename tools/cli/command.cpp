// This is the only file that includes CLI11, the argument parser, which is slow to compile.
#include "cli/command.hpp"

#include <algorithm>
#include <new>
#include <string>
#include <system_error>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "cli/help.hpp"
#include "cli/language.hpp"
#include "xiangqi/files.hpp"
#include "xiangqi/system.hpp"
#include "xiangqi/text.hpp"
#include "xiangqi/xiangqi.hpp"

namespace xiangqi::cli {
namespace {

// CLI11 splits values in brackets, drops empty values and mishandles "--" in a subcommand. We put
// this byte in front of every value, so that CLI11 passes the value on untouched.
constexpr char kMark = '\x01';

/// Returns the arguments with `kMark` in front of each input and each value of an option.
std::vector<std::string> marked(const std::vector<std::string>& arguments) {
  std::vector<std::string> result;
  bool only_inputs = false;
  for (const std::string& argument : arguments) {
    const std::size_t sign = argument.starts_with("--") ? argument.find('=') : std::string::npos;
    if (only_inputs || (!result.empty() && (!argument.starts_with('-') || argument == "-"))) {
      result.push_back(kMark + argument);
    } else if (argument == "--") {
      only_inputs = true;
    } else if (sign != std::string::npos && argument.find(' ') > sign) {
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

void declare(CLI::App& app, const Option& option) {
  const std::string names =
      (option.letter != 0 ? fmt::format("-{},", option.letter) : "") + "--" + option.name;
  const auto set = [option](const std::string& value) {
    try {
      option.set(unmarked(value));
    } catch (const std::invalid_argument& error) {
      throw UsageError(tr("--{option}: {why}", option.name, error_text(error, program_language())));
    }
  };
  if (option.value.empty()) {
    app.add_flag_callback(names, [set] { set(""); })->disable_flag_override();
    return;
  }
  const auto set_all = [set, option](const CLI::results_t& values) {
    if (values.size() > 1 && !option.repeatable)
      throw UsageError(tr("--{option} is given more than once", option.name));
    std::for_each(values.begin(), values.end(), set);
    return true;
  };
  app.add_option(names, set_all)
      ->type_name(option.value)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->allow_extra_args(false);
}

/// Words a parse error in the program's language. CLI11's errors carry only English text, so the
/// option or argument at fault is taken from that text.
std::string parse_error_text(const CLI::ParseError& error, const CLI::App& app,
                             const std::vector<Option>& options) {
  std::string english = replaced(error.what(), std::string(1, kMark), "");
  if (program_language() == Language::kEnglish) return english;
  if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr) {
    const std::string extras = english.substr(english.find(": ") + 2);
    return app.remaining_size(true) > 1
               ? tr("these arguments were not expected: {arguments}", extras)
               : tr("this argument was not expected: {argument}", extras);
  }
  for (const Option& option : options) {
    if (option.value.empty() && english.starts_with(option.name + ' '))
      return tr("--{option} takes no value", option.name);
    if (english.starts_with("--" + option.name + ':'))
      return tr("--{option} must be followed by its {value}", option.name, option.value);
  }
  return tr("the arguments cannot be understood");
}

/// Rewrites "--lang zh validate" as "validate --lang zh", since the command must come first.
void move_command_to_front(std::vector<std::string>& arguments) {
  if (arguments.empty() || !(arguments[0] == "--lang" || arguments[0].starts_with("--lang=")))
    return;
  const std::ptrdiff_t taken = arguments[0] == "--lang" ? 2 : 1;
  if (std::ssize(arguments) <= taken) return;
  const auto command = arguments.begin() + taken;
  if (!command->starts_with('-')) std::rotate(arguments.begin(), command, command + 1);
}

ExitStatus print(const std::string& text) {
  OutputFile out(Stream::kOutput);
  out.write(text);
  out.commit();
  return kSound;
}

ExitStatus parse_and_run(Describer program, const Commands& commands,
                         std::vector<std::string> arguments) {
  move_command_to_front(arguments);
  Command* chosen = nullptr;
  for (const std::unique_ptr<Command>& command : commands) {
    if (!arguments.empty() && arguments.front() == command->about().name) chosen = command.get();
  }
  const auto wrong_usage = [&](const std::string& why) {
    const std::string help = chosen != nullptr ? arguments.front() + " --help" : "--help";
    return UsageError(tr("{why}; see 'xiangqi {help}'", why, help));
  };
  if (chosen == nullptr && !arguments.empty() && !arguments.front().starts_with('-'))
    throw wrong_usage(tr("\"{name}\" is not a command", arguments.front()));

  CLI::App app("", "xiangqi");
  app.set_version_flag("--version", fmt::format("xiangqi {}", version()));
  app.require_subcommand(0, 1);
  // Only the command that will run declares its options, which keeps starting quick.
  CLI::App& parser = chosen != nullptr ? *app.add_subcommand(arguments.front()) : app;
  std::vector<std::string> inputs;
  if (chosen != nullptr) parser.add_option("INPUT", inputs);
  const std::vector<Option> options = options_of(chosen);
  for (const Option& option : options) declare(parser, option);
  const auto help = [&] {
    return chosen != nullptr ? command_help(chosen->about(), options)
                             : program_help(program(), options, commands);
  };
  try {
    // CLI11 expects the arguments in reverse order.
    std::vector<std::string> reversed = marked(arguments);
    std::reverse(reversed.begin(), reversed.end());
    app.parse(reversed);
  } catch (const CLI::CallForHelp&) {
    return print(help());
  } catch (const CLI::CallForVersion& request) {
    return print(request.what() + std::string("\n"));
  } catch (const CLI::ParseError& error) {
    throw wrong_usage(parse_error_text(error, app, options));
  }
  std::transform(inputs.begin(), inputs.end(), inputs.begin(), unmarked);
  const std::optional<ExitStatus> status =
      chosen != nullptr ? chosen->run(input_paths(std::move(inputs))) : std::nullopt;
  if (!status) write_to_standard_error(help());
  return status.value_or(kFailed);
}

ExitStatus report_fatal_error(std::string_view why) {
  write_to_standard_error("xiangqi: error: " + printable(why) + "\n");
  return kFailed;
}

}  // namespace

std::vector<Option> options_of(Command* command) {
  Options options;
  options.group(tr("Options"));
  const std::vector<std::string> names = language_names();
  // `choose_language` has already applied --lang, so this setter only checks the value.
  Option& language =
      options.add("lang", "LANGUAGE", tr("The language of messages (default: the system's)"),
                  [names](const std::string& text) {
                    if (!language_named(text)) refuse_choice(text, names);
                  });
  language.choices = names;
  language.is_common = true;
  if (command != nullptr) command->declare(options);
  return options.all();
}

ExitStatus dispatch(Describer program, const Commands& commands,
                    std::vector<std::string> arguments) {
  choose_language(arguments);
  try {
    return parse_and_run(program, commands, std::move(arguments));
  } catch (const std::system_error& error) {
    return error.code() == std::errc::broken_pipe
               ? kSound
               : report_fatal_error(error_text(error, program_language()));
  } catch (const std::bad_alloc&) {
    return report_fatal_error(tr("out of memory"));
  } catch (const std::exception& error) {
    return report_fatal_error(error_text(error, program_language()));
  }
}

}  // namespace xiangqi::cli
