// The tags at the head of a game.
#include <utility>

#include "formats/common/tokens.hpp"
#include "formats/loose_text/heading.hpp"
#include "formats/mixed_text/text_scan.hpp"
#include "formats/pgn/movetext.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::pgn {
namespace {

// Each costs far more memory than the few bytes that cause it.
constexpr std::size_t kMostTags = 100'000;

}  // namespace

bool MovetextReader::read_tag() {
  const bool in_tag_section = !has_moves() && bounds_ != Bounds::kWxfFile &&
                              (outcome_.has_tags || record_.nodes.size() == 1);
  if (in_tag_section) {
    if (const std::optional<TagText> tag = scan_tag(text_, at_)) return add_tag(*tag, tag->name);
    if (read_odd_tag()) return true;
  }
  if (bounds_ != Bounds::kClosed &&
      ((!in_tag_section && opens_tags(text_, at_)) || record_begins(text_, at_)))
    return false;
  if (!opens_tag(text_, at_) && read_commentary()) return true;
  outcome_.has_tags = outcome_.has_tags || in_tag_section;
  add({}, line_end(text_, at_));
  return true;
}

bool MovetextReader::read_odd_tag() {
  const std::optional<TagText> tag = scan_odd_tag(text_, at_);
  if (!tag) return false;
  const std::string name = tag_name_for(tag->name);
  const std::string value = replaced(with_lf(tag->value), "\n", " ");
  const std::uint64_t known_before = known_tags_;
  const std::uint64_t odd_before = std::exchange(odd_tags_, 0);
  // Only a proper tag starts another game by being repeated.
  if (name.empty() || trim(value).empty() || !add_tag({tag->name, value, tag->end}, name)) {
    const std::string_view whole = text_.substr(at_, tag->end - at_);
    keep_comment(trim(value).empty() ? std::string(whole) : std::string(tag->name) + ": " + value);
    at_ = tag->end;
    outcome_.has_tags = true;
  }
  odd_tags_ = odd_before | (known_tags_ & ~known_before);
  return true;
}

/// False if the game has that tag already.
bool MovetextReader::add_tag(const TagText& tag, std::string_view name) {
  const std::optional<KnownTag> known = known_tag(name);
  if (known) {
    const std::uint64_t bit = std::uint64_t{1} << known->index;
    if ((known_tags_ & ~odd_tags_ & bit) != 0) return false;
    if ((odd_tags_ & bit) != 0) {
      // The same field in two languages: the first is kept as a comment.
      odd_tags_ &= ~bit;
      keep_comment(
          std::string(known->name).append(": ").append(xiangqi::tag(record_, known->name)));
      std::erase_if(record_.tags, [&](const Tag& entry) { return entry.name == known->name; });
    }
    known_tags_ |= bit;
    name = known->name;
  } else if (other_tags_.size() >= kMostTags) {
    abandon(record_, Code::kLimitExceeded, "the game has more tags than the limit of 100,000",
            Span::between(at_, tag.end));
  } else if (!other_tags_.insert(lower_case(name)).second) {
    return false;
  }
  const Span span = Span::between(at_, tag.end);
  at_ = tag.end;
  outcome_.has_tags = true;
  if (other_tags_.size() >= kMostTags) return true;

  const std::string_view value = trim(tag.value);
  Tag& added = record_.tags.emplace_back();
  added.name.append(name);
  if (!value.empty()) added.value.append(tag.is_plain ? value : cleaned(unescape_tag_value(value)));
  if (name == "Result") record_.result_span = span;
  // A short game of Western chess can be legal here too.
  if (name == "Variant" && !is_unknown(value) && !describes_file(added)) {
    report(record_, Severity::kWarning, Code::kUncertainReading,
           "this names another game, but the moves were read as xiangqi", span);
  }
  if (name == "FEN" && !is_unknown(value)) set_fen(record_, value, span);
  return true;
}

}  // namespace xiangqi::pgn
