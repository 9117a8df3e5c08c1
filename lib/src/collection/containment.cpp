#include "collection/containment.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "collection/tag_union.hpp"
#include "collection/words.hpp"
#include "game/tags.hpp"
#include "search/dates.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Comments without their spaces, in which a text is looked for as whole clauses. So 好棋 is in
/// 好棋，红优 but not in 不是好棋.
class ClauseText {
 public:
  void append(std::string_view comment) {
    constexpr std::u32string_view kPunctuation = U".,;!?。]";
    is_boundary_.back() = true;
    for (std::size_t offset = 0; offset < comment.size();) {
      const Character next = checked_character_at(comment, offset);
      const bool parts = is_line_break(comment[offset]) || is_one_of(kPunctuation, fold(next.code));
      if (parts) is_boundary_.back() = true;
      if (!is_space(fold(next.code))) text_ += comment.substr(offset, next.size);
      is_boundary_.resize(text_.size() + 1);
      if (parts) is_boundary_.back() = true;
      offset += next.size;
    }
    is_boundary_.back() = true;
  }

  [[nodiscard]] bool has(std::string_view wanted) const {
    const std::string part = without_spaces(wanted);
    for (std::size_t at = text_.find(part); at != kNotFound; at = text_.find(part, at + 1)) {
      if (is_boundary_[at] && is_boundary_[at + part.size()]) return true;
    }
    return false;
  }

  /// The lines of the comment that this text lacks. Merging may spread a comment's lines.
  [[nodiscard]] std::string lines_lacking(std::string_view comment) const {
    std::string lacking;
    for (std::size_t at = has(comment) ? comment.size() : 0; at < comment.size();
         at = next_line(comment, at)) {
      const std::string_view line = line_at(comment, at);
      if (!has(line)) lacking.append(lacking.empty() ? "" : "\n").append(line);
    }
    return lacking;
  }

 private:
  std::string text_;
  /// For each offset in `text_`, and for its end: whether a clause may begin or end there.
  std::vector<bool> is_boundary_{true};
};

/// Walks a record's tree and its copies' trees together.
class TreeComparison {
 public:
  TreeComparison(const Game& record, std::vector<Lack>& lacks) : record_(record), lacks_(lacks) {}

  void run(std::span<const Game* const> copies) {
    for (const Game* const copy : copies) matches_.push_back({copy, kRoot, kRoot});
    compare_notes({kRoot, 0, matches_.size(), false});
    // Each waiting entry is a move of the record, with the matches of the move before it.
    for (std::vector<Visit> waiting{{record_.nodes[kRoot].next, 0, matches_.size(), false}};
         !waiting.empty();) {
      const Visit parent = waiting.back();
      waiting.pop_back();
      if (parent.node == kRoot) continue;
      const Node& node = record_.nodes[parent.node];
      if (node.alternative != kRoot)
        waiting.push_back({node.alternative, parent.first, parent.end, true});
      const Visit here = match_move(parent);
      if (here.first == here.end) {
        lacks_.push_back({MissingKind::kLine, here.node, here.variation});
        continue;
      }
      if (node.notes != 0) compare_notes(here);
      waiting.push_back({node.next, here.first, here.end, here.variation});
    }
  }

 private:
  /// A node of a copy that stands for a node of the record. One copy may have several, because a
  /// variation may begin by repeating a move.
  struct Match {
    const Game* copy;
    NodeId node;
    NodeId parent;
  };
  /// A node of the record, with a range of `matches_`.
  struct Visit {
    NodeId node;
    std::size_t first;
    std::size_t end;
    bool variation;
  };

  /// A bad move is written differently in each format, so only its place can be compared.
  static bool is_same_move(const Node& one, const Node& other) {
    return one.legal == other.legal && (!one.legal || one.move == other.move);
  }

  Visit match_move(const Visit& parent) {
    const std::size_t first = matches_.size();
    for (std::size_t i = parent.first; i < parent.end; ++i) {
      const Match before = matches_[i];
      const std::vector<Node>& nodes = before.copy->nodes;
      for (NodeId id = nodes[before.node].next; id != kRoot; id = nodes[id].alternative) {
        if (is_same_move(nodes[id], record_.nodes[parent.node]))
          matches_.push_back({before.copy, id, before.node});
      }
    }
    return {parent.node, first, matches_.size(), parent.variation};
  }

  void compare_notes(const Visit& here) {
    const Notes& notes = notes_of(record_, here.node);
    const std::span matches = std::span(matches_).subspan(here.first, here.end - here.first);
    compare_comment(here, notes.comment_before, true);
    compare_comment(here, notes.comment, false);
    for (const int nag : notes.nags) {
      const auto has_glyph = [&](const Match& match) {
        const std::vector<int>& nags = notes_of(*match.copy, match.node).nags;
        return std::find(nags.begin(), nags.end(), nag) != nags.end();
      };
      if (std::none_of(matches.begin(), matches.end(), has_glyph))
        lacks_.push_back(
            {MissingKind::kGlyph, here.node, here.variation, "", '$' + std::to_string(nag)});
    }
  }

  /// A comment before a move may have become part of the comment on the move before.
  void compare_comment(const Visit& here, const std::string& comment, bool is_before_move) {
    if (comment.empty() ||
        comment == notes_of(*matches_[here.first].copy, matches_[here.first].node).comment)
      return;
    ClauseText theirs;
    for (std::size_t i = here.first; i < here.end; ++i) {
      const auto [copy, node, parent] = matches_[i];
      theirs.append(notes_of(*copy, node).comment_before);
      theirs.append(notes_of(*copy, node).comment);
      if (is_before_move) theirs.append(notes_of(*copy, parent).comment);
    }
    if (std::string lacking = theirs.lines_lacking(comment); !lacking.empty())
      lacks_.push_back({MissingKind::kComment, here.node, here.variation, "", std::move(lacking)});
  }

  const Game& record_;
  std::vector<Lack>& lacks_;
  std::vector<Match> matches_;
};

/// Whether `edit --normalize` would turn the wanted value into the copy's tag.
bool is_tidied_form(const Game& copy, const Tag& own, std::string_view wanted) {
  if (own.name == "Red" || own.name == "Black")
    return without_spaces(std::string(tag(copy, own.name + "Team")) + own.value) ==
           without_spaces(wanted);
  return own.name == "Date" && !own.value.empty() && parse_date(wanted).standard == own.value;
}

}  // namespace

bool has_tag_value(const Game& copy, const Tag& wanted) {
  const std::string_view name = without_rival_number(wanted.name);
  if (name == "Result" && parse_result(wanted.value) == copy.result) return true;
  const auto has_name = [&](const Tag& own) {
    return same_but_for_case(without_rival_number(own.name), name);
  };
  const auto is_equal = [&](const Tag& own) { return own.value == wanted.value && has_name(own); };
  const auto is_other_form = [&](const Tag& own) {
    if (!has_name(own)) return false;
    const Tag plain{std::string(name), own.value};
    // The last numbered tag of a merged game may hold many values.
    return is_implied_by(wanted.value, plain) || is_tidied_form(copy, plain, wanted.value) ||
           contains(" | " + own.value + " | ", " | " + wanted.value + " | ");
  };
  return std::any_of(copy.tags.begin(), copy.tags.end(), is_equal) ||
         std::any_of(copy.tags.begin(), copy.tags.end(), is_other_form);
}

std::vector<Lack> find_lacks(const Game& record, std::span<const Game* const> copies) {
  std::vector<Lack> lacks;
  const auto look_for = [&](const Tag& wanted) {
    const auto has_it = [&](const Game* copy) { return has_tag_value(*copy, wanted); };
    if (std::none_of(copies.begin(), copies.end(), has_it))
      lacks.push_back({MissingKind::kTag, kRoot, false, wanted.name, wanted.value});
  };
  for (const Tag& each : record.tags) {
    if (!is_blank_tag(each) && !describes_file(each)) look_for(each);
  }
  if (record.result != Result::kUnknown) look_for({"Result", std::string(name(record.result))});
  TreeComparison(record, lacks).run(copies);
  return lacks;
}

}  // namespace xiangqi
