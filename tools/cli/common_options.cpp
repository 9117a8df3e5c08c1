#include "cli/common_options.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <sstream>
#include <utility>
#include <vector>

#include "cli/language.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {
namespace {

void add_notation(Options& options, std::string name, std::optional<Notation>& target,
                  const std::string& help) {
  std::vector<std::string> names;
  names.reserve(kNotations.size());
  for (const Notation notation : kNotations) names.emplace_back(xiangqi::name(notation));
  options.choice(std::move(name), "NAME", names, help,
                 [&](std::size_t i) { target = kNotations.at(i); });
}

void declare_input(Options& options, CommonOptions& common) {
  options.group(tr("Input"));
  options.add("fen", "FEN", tr("Take one game that starts from this position, in place of INPUT"),
              [&](const std::string& text) { common.job.fen = text; });
  options.add("moves", "TEXT", tr("Take one game with these moves, in place of INPUT"),
              [&](const std::string& text) { common.job.moves = text; });
  options.add("game", "N", tr("Take only the Nth game of each file, or several, as in 1-10,15"),
              [&](const std::string& text) { common.job.games.emplace(text); });
  const std::vector<std::string_view> formats = readable_formats();
  add_name(options, "from", "FORMAT", {formats.begin(), formats.end()}, common.reading.format,
           tr("Read as this format instead of detecting it"));
  add_encoding(options, "encoding", readable_encodings(), common.reading.encoding,
               tr("Read text in this encoding instead of detecting it"));
  add_notation(options, "input-notation", common.reading.notation, tr("Accept only this notation"));
  options
      .number("jobs", "N", 1, 1024, tr("Use N threads (default: all cores)"),
              [&](int number) { common.reading.threads = number; })
      .letter = 'j';
}

/// Declares a repeatable option that takes the code of a diagnostic. `fits` says which codes.
void add_codes(Options& options, std::string name, bool (*fits)(Code), const std::string& help,
               std::function<void(Code)> set) {
  std::vector<Code> codes;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < kCodeCount; ++i) {
    if (!fits(static_cast<Code>(i))) continue;
    codes.push_back(static_cast<Code>(i));
    names.emplace_back(xiangqi::name(codes.back()));
  }
  options
      .choice(std::move(name), "CODE", names, help,
              [codes, set = std::move(set)](std::size_t i) { set(codes[i]); })
      .repeatable = true;
}

void declare_checks(Options& options, ReadOptions& check) {
  options.group(tr("Checks"));
  add_codes(options, "allow", can_allow, tr("Accept this without a word"),
            [&](Code code) { check.allow.push_back(code); });
  add_codes(options, "deny", can_deny, tr("Make this an error"),
            [&](Code code) { check.deny.push_back(code); });
  options.add("strict", "", tr("Make every warning an error, and let the first ruling bind"),
              [&](const std::string&) { check.strict = true; });
  const auto limit_is_given = std::make_shared<bool>(false);
  constexpr std::array kRuleSets{RuleSet::kWxf, RuleSet::kCxa, RuleSet::kCxa2020, RuleSet::kNone};
  options.choice(
      "rules", "NAME", {"wxf", "cxa", "cxa2020", "none"},
      tr("The referee's rules: the World Xiangqi Federation's, the Chinese "
         "association's of 2011 or 2020, or only checkmate and stalemate (default: wxf)"),
      [&check, kRuleSets, limit_is_given](std::size_t i) {
        check.referee.rules = kRuleSets[i];
        if (!*limit_is_given) check.referee.move_limit = default_move_limit(kRuleSets[i]);
      });
  options.number("repetitions", "N", 2, 1000,
                 tr("Rule at the Nth occurrence of a position (default: 4)"),
                 [&](int number) { check.referee.repetitions = number; });
  options.number("move-limit", "PLIES", 0, kLargestNumber,
                 tr("Draw after this many plies without a capture (default: 100, or 120 under cxa; "
                    "0 for never)"),
                 [&check, limit_is_given](int number) {
                   check.referee.move_limit = number;
                   *limit_is_given = true;
                 });
}

}  // namespace

void declare_common_options(Options& options, CommonOptions& common) {
  options.begin_common();
  options.group(tr("Output"));
  options
      .path("output", "FILE", common.output,
            tr("Write to FILE, which is replaced only once the run has ended well"))
      .letter = 'o';
  options.flag("force", common.force,
               tr("Replace files even if games are lost with them, but never an input"));
  add_notation(options, "notation", common.notation, tr("Write moves in this notation"));
  options.flag("quiet", common.quiet, tr("Show no summary, progress or warnings")).letter = 'q';
  options.flag("all-faults", common.shows_all_faults,
               tr("Show every fault, as validate does, and not only the first few"));
  options.flag("list-skipped", common.lists_skipped,
               tr("Name each file in a folder that is not read, and say why"));
  options.choice("color", "WHEN", {"auto", "always", "never"}, tr("Use colour"),
                 [&](std::size_t i) { common.colour = static_cast<CommonOptions::Colour>(i); });
  declare_input(options, common);
  declare_checks(options, common.reading);
}

void add_encoding(Options& options, std::string name,
                  const std::vector<std::string_view>& encodings, std::string& target,
                  const std::string& help) {
  const std::vector<std::string> names(encodings.begin(), encodings.end());
  options
      .add(std::move(name), "NAME", help,
           [&target, names](const std::string& text) {
             target = standard_encoding_name(text);
             if (std::find(names.begin(), names.end(), target) == names.end())
               refuse_choice(text, names);
           })
      .choices = names;
}

void add_name(Options& options, std::string name, std::string value,
              const std::vector<std::string>& names, std::string& target, const std::string& help) {
  options.choice(std::move(name), std::move(value), names, help,
                 [&target, names](std::size_t i) { target = names[i]; });
}

void add_ply(Options& options, std::optional<int>& target, std::string help) {
  options.number("ply", "N", 0, kLargestNumber, std::move(help),
                 [&](int number) { target = number; });
}

void add_board_style(Options& options, std::optional<PieceStyle>& style, bool& flip,
                     PieceStyle usual) {
  // "ascii" is another name for "western". The help uses it when that style is the default.
  const std::vector<std::string> names{"chinese", "chinese-simplified", "western", "ascii"};
  static constexpr std::array kStyles{PieceStyle::kChinese, PieceStyle::kChineseSimplified,
                                      PieceStyle::kWestern, PieceStyle::kWestern};
  const std::string& by_default =
      usual == PieceStyle::kWestern ? names.back() : names[usual == PieceStyle::kChinese ? 0 : 1];
  style = usual;
  options.choice("style", "NAME", names,
                 tr("Show pieces as characters or as letters (default: {style})", by_default),
                 [&](std::size_t i) { style = kStyles.at(i); });
  options.flag("flip", flip, tr("Show the board from Black's side"));
}

void add_theme(Options& options, std::optional<Theme>& theme) {
  options.choice("theme", "NAME", names_up_to(kThemes.back()),
                 tr("The board's colours, of which mono is black and white for print"),
                 [&](std::size_t i) { theme = kThemes.at(i); });
}

std::vector<std::string> comma_separated(const std::string& list) {
  std::vector<std::string> items;
  std::istringstream stream(replaced(replaced(list, "，", ","), "、", ","));
  for (std::string item; std::getline(stream, item, ',');) items.push_back(item);
  if (items.empty()) items.emplace_back();
  return items;
}

}  // namespace xiangqi::cli
