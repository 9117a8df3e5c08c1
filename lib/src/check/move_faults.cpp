#include "check/move_faults.hpp"

#include <algorithm>
#include <cassert>

#include <fmt/format.h>

#include "notation/resolve.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kLongestPath = 6;
constexpr std::size_t kLongestQuote = 24;

std::string path_to(const Record& record, const Speller& speller, const MoveSite& site) {
  assert(site.path.size() + 1 == ix(site.ply));
  if (site.path.empty()) return "at the start";
  const std::span<const Played> shown = site.path.last(std::min(site.path.size(), kLongestPath));
  Position position = site.position;
  NodeId node = site.node;
  std::string moves;
  for (auto played = shown.rbegin(); played != shown.rend(); ++played) {
    position.undo(*played);
    node = record.written[node].parent;
    moves.insert(0, ' ' + speller.quote(node, position));
  }
  return (shown.size() == site.path.size() ? "after" : "after ...") + moves;
}

/// Readers leave text that is no move in the tree; its first character tells what went wrong.
std::string_view syntax_words(std::string_view text) {
  if (text.empty()) return "the moves end without }END, so the file may be cut short";
  if (text.starts_with('{') || text.starts_with("（") || text.starts_with("｛"))
    return "this comment is never closed";
  if (text.starts_with('('))
    return text.size() > 1 && text.ends_with(')') ? "this variation follows no move"
                                                  : "this parenthesis is never closed";
  if (text.starts_with(')') || text.starts_with('}') || text.starts_with("）"))
    return "this closes nothing";
  if (text.starts_with('[')) return "this is not a whole tag, such as [Red \"name\"]";
  return "this is not a move, a move number or a result; a comment belongs in {braces}";
}

}  // namespace

Diagnostic& report_move(Record& record, const Speller& speller, const MoveSite& site,
                        Severity severity, Code code, std::string message) {
  if (site.variation) message += ", in the variation " + path_to(record, speller, site);
  Diagnostic& diagnostic =
      report(record, severity, code, std::move(message), record.written[site.node].span);
  diagnostic.ply = site.ply;
  diagnostic.variation = site.variation;
  diagnostic.move = shortened(line_at(speller.quote(site.node, site.position), 0), kLongestQuote);
  diagnostic.position = site.position.setup();
  return diagnostic;
}

void report_bad_move(Record& record, const BrokenLine& line, const MoveSite& site, bool dead_end,
                     std::int64_t& budget) {
  const Written& written = record.written[site.node];
  MoveFault fault = fault_of(site.position, written.pattern, line.reading);
  const bool unreadable = written.pattern.traits == trait::kUnreadable;
  fault.message = unreadable ? std::string(syntax_words(written_text(record, site.node)))
                             : line.speller.in_own_ranks(fault.message);

  std::vector<Suggestion> suggestions;
  const bool game_over = fault.refusal && fault.refusal->rule == Rule::kGameOver;
  if (fault.candidates.empty() || dead_end) suggestions = find_slips(line, budget);
  if (!fault.candidates.empty()) {
    fault.message += dead_end ? ", and each leads to an illegal move later"
                              : ", and the later moves do not settle it";
    for (const Move move : dead_end ? std::vector<Move>() : fault.candidates) {
      suggestions.push_back({site.ply, line.speller.spell(site.position, move), move});
    }
  } else if (fault.refusal && suggestions.empty() && !game_over && budget > 0) {
    if (const std::string advice = other_advice(line, budget); !advice.empty())
      fault.message += "; " + advice;
  }

  constexpr std::array kCodes{Code::kBadSyntax, Code::kIllegalMove, Code::kAmbiguousMove};
  Diagnostic& diagnostic = report_move(record, line.speller, site, Severity::kError,
                                       kCodes[ix(fault.cause)], std::move(fault.message));
  if (fault.refusal) diagnostic.rule = fault.refusal->rule;
  diagnostic.suggestions = std::move(suggestions);
}

}  // namespace xiangqi
