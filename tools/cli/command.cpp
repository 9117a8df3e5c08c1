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
#include "cli/suggestions.hpp"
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

/// Declares one of the `options` to the parser.
void declare(CLI::App& app, const Option& option, const std::vector<Option>& options) {
  const std::string names =
      (option.letter != 0 ? fmt::format("-{},", option.letter) : "") + "--" + option.name;
  const auto set = [option, &options](const std::string& value) {
    try {
      option.set(unmarked(value));
    } catch (const std::invalid_argument& error) {
      if (const Option* const meant = option_meant_for(unmarked(value), option, options)) {
        throw UsageError(tr("{value} is not a value of --{option}; write --{meant} {value}",
                            unmarked(value), option.name, meant->name));
      }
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

/// Adds to the refusal of an unknown option, such as "jsno", the commands that have an option of
/// that name, or else the nearest of this command's `options`. Returns nothing if there is neither.
std::optional<std::string> advice_on_unknown_option(const std::string& refusal,
                                                    const std::string& name,
                                                    const std::vector<Option>& options,
                                                    const Commands& commands) {
  std::vector<std::string> owners;
  for (const std::unique_ptr<Command>& command : commands) {
    for (const Option& option : options_of(command.get())) {
      if (option.name == name) owners.emplace_back(command->about().name);
    }
  }
  if (!owners.empty()) return tr("{refusal}; it belongs to {commands:commas}", refusal, owners);
  std::vector<std::string> names{"help"};
  for (const Option& option : options) names.push_back(option.name);
  const std::optional<std::string> nearest = nearest_name(name, names);
  if (!nearest) return std::nullopt;
  return with_suggestion(refusal, "--" + *nearest);
}

/// Words a parse error in the program's language. CLI11's errors carry only English text, so the
/// option or argument at fault is taken from that text.
std::string parse_error_text(const CLI::ParseError& error, const std::vector<Option>& options) {
  const std::string english = replaced(error.what(), std::string(1, kMark), "");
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

/// Rewrites "help convert" as "convert --help", and "help" as "--help".
void turn_help_command_into_option(std::vector<std::string>& arguments) {
  if (arguments.empty() || arguments.front() != "help") return;
  arguments.erase(arguments.begin());
  move_command_to_front(arguments);
  arguments.emplace_back("--help");
}

/// Adds to a refusal where to find the help of the command, or of the program if `command` is null.
std::string with_help_pointer(const std::string& why, const Command* command) {
  const std::string help = command != nullptr ? fmt::format("{} -h", command->about().name) : "-h";
  return tr("{why}; see 'xiangqi {help}'", why, help);
}

/// Returns the command that the first argument names, or null if that is an option or is missing.
Command* chosen_command(const Commands& commands, const std::vector<std::string>& arguments) {
  if (arguments.empty() || arguments.front().starts_with('-')) return nullptr;
  std::vector<std::string> names;
  for (const std::unique_ptr<Command>& command : commands) {
    if (names.emplace_back(command->about().name) == arguments.front()) return command.get();
  }
  const std::string& typed = arguments.front();
  const std::string refusal = tr("\"{name}\" is not a command", typed);
  if (status_of(typed)) throw UsageError(with_suggestion(refusal, "xiangqi validate " + typed));
  if (const auto nearest = nearest_name(typed, names))
    throw UsageError(with_suggestion(refusal, nearest));
  throw UsageError(with_help_pointer(refusal, nullptr));
}

/// The refusal of the first argument that the parser did not expect.
std::string refusal_of_extra_argument(const CLI::App& app, const Command* chosen,
                                      const std::vector<Option>& options,
                                      const Commands& commands) {
  const std::string argument = unmarked(app.remaining(true).at(0));
  if (!argument.starts_with('-'))
    return with_help_pointer(tr("this argument was not expected: {argument}", argument), chosen);
  const std::string typed = argument.substr(0, argument.find('='));
  const std::string refusal = tr("there is no option {option}", typed);
  const std::string name = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
  const auto advice = advice_on_unknown_option(refusal, name, options, commands);
  return advice ? *advice : with_help_pointer(refusal, chosen);
}

ExitStatus parse_and_run(Describer program, const Commands& commands,
                         std::vector<std::string> arguments) {
  move_command_to_front(arguments);
  turn_help_command_into_option(arguments);
  Command* const chosen = chosen_command(commands, arguments);

  CLI::App app("", "xiangqi");
  app.set_version_flag("--version", fmt::format("xiangqi {}", version()));
  app.require_subcommand(0, 1);
  // Only the command that will run declares its options, which keeps starting quick.
  CLI::App& parser = chosen != nullptr ? *app.add_subcommand(arguments.front()) : app;
  std::vector<std::string> inputs;
  if (chosen != nullptr) parser.add_option("INPUT", inputs);
  const std::vector<Option> options = options_of(chosen);
  refuse_single_dashes(arguments, options);
  for (const Option& option : options) declare(parser, option, options);
  const auto help = [&](bool is_full) {
    if (chosen == nullptr) return program_help(program(), options, commands);
    return (is_full ? command_help : short_command_help)(chosen->about(), options);
  };
  try {
    // CLI11 expects the arguments in reverse order.
    std::vector<std::string> reversed = marked(arguments);
    std::reverse(reversed.begin(), reversed.end());
    app.parse(reversed);
  } catch (const CLI::CallForHelp&) {
    return print(help(std::count(arguments.begin(), arguments.end(), "--help") > 0));
  } catch (const CLI::CallForVersion& request) {
    return print(request.what() + std::string("\n"));
  } catch (const CLI::ExtrasError&) {
    throw UsageError(refusal_of_extra_argument(app, chosen, options, commands));
  } catch (const CLI::ParseError& error) {
    throw UsageError(with_help_pointer(parse_error_text(error, options), chosen));
  }
  std::transform(inputs.begin(), inputs.end(), inputs.begin(), unmarked);
  const bool has_game =
      std::any_of(arguments.begin(), arguments.end(), [](const std::string& argument) {
        return argument.starts_with("--fen") || argument.starts_with("--moves");
      });
  if (!has_game) refuse_game_as_paths(inputs);
  const std::optional<ExitStatus> status =
      chosen != nullptr ? chosen->run(input_paths(std::move(inputs))) : std::nullopt;
  if (!status) write_to_standard_error(help(false));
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
