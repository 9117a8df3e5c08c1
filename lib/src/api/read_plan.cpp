#include "api/read_plan.hpp"

#include <cstddef>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>

#include "game/replay_stamp.hpp"
#include "referee/repetition_rules.hpp"

namespace xiangqi {
namespace {

[[noreturn]] void refuse_name(std::string_view name, std::string_view what) {
  throw std::invalid_argument(fmt::format("\"{}\" is not {}", name, what));
}

Code known_code(Code code) {
  if (static_cast<std::size_t>(code) >= kCodeCount)
    throw std::invalid_argument("there is no such code");
  return code;
}

Policy policy_for(const ReadOptions& options) {
  Policy policy;
  for (const Code code : options.allow) {
    if (!can_allow(known_code(code))) refuse_name(name(code), "a code that can be allowed");
    policy.allow(code);
  }
  for (const Code code : options.deny) {
    if (!can_deny(known_code(code))) refuse_name(name(code), "a code that can be denied");
    policy.deny(code);
  }
  if (options.strict) policy.deny_all();
  return policy;
}

}  // namespace

CheckOptions check_options_for(const ReadOptions& options) {
  check_notation(options.notation);
  // This refuses an unknown rule set now, and not at the first game.
  static_cast<void>(repetition_rules(options.referee.rules));
  if (options.repair > RepairMode::kGuess)
    throw std::invalid_argument("there is no such mode of repair");
  CheckOptions check;
  check.repair = options.repair;
  check.chosen = options.chosen;
  check.language = options.language;
  check.referee = options.referee;
  check.notation = options.notation;
  check.policy = policy_for(options);
  return check;
}

ReadPlan plan_for(const ReadOptions& options) {
  ReadSettings settings;
  settings.format = format_named(options.format);
  settings.encoding = encoding_named(options.encoding);
  if (!options.format.empty() && (settings.format == nullptr || settings.format->read == nullptr))
    refuse_name(options.format, "a format that can be read");
  if (!options.encoding.empty() && !settings.encoding)
    refuse_name(options.encoding, "a known encoding");
  check_language(options.language);
  if (options.threads < 0) throw std::invalid_argument("the number of threads is negative");
  return {settings,
          check_options_for(options),
          options.name.empty() ? "-" : options.name,
          options.threads,
          options.keep_going ? options.keep_going : [] { return true; },
          options.language,
          options.while_waiting ? options.while_waiting : [] {},
          options.on_skipped};
}

}  // namespace xiangqi
