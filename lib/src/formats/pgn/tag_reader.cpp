#include <cassert>
#include <optional>
#include <utility>

#include "formats/pgn/reader.hpp"
#include "formats/reader.hpp"
#include "formats/tokens/named_fields.hpp"
#include "formats/tokens/tag_text.hpp"
#include "game/tags.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::pgn {

inline bool TagReader::register_known_tag(const KnownTag& known) {
  assert(known.index < 64);
  const std::uint64_t bit = std::uint64_t{1} << known.index;
  if ((known_tags_ & bit) != 0) [[unlikely]] {
    if ((malformed_tags_ & bit) == 0) return false;
    malformed_tags_ &= ~bit;
    move_tag_to_comment(known.name);
  }
  known_tags_ |= bit;
  return true;
}

XIANGQI_NEVER_INLINE bool TagReader::register_other_tag(std::string_view name, Span span) {
  if (other_tags_.size() < kMaxTags) return other_tags_.insert(lower_case(name)).second;
  abandon_for_too_many_tags(record_, span);
  return true;
}

/// Turns a tag into a comment, to make way for a well-formed tag of the same name. This happens
/// when a file gives a field in two languages, as [红方 "..."] and [Red "..."].
XIANGQI_NEVER_INLINE void TagReader::move_tag_to_comment(std::string_view name) {
  assert(reusable_tags_ == 0);
  add_comment(record_, kRoot,
              unescape_comment(std::string(name).append(": ").append(tag(record_, name))));
  std::erase_if(record_.tags, [&](const Tag& entry) { return entry.name == name; });
}

XIANGQI_ALWAYS_INLINE inline bool TagReader::add_tag(const TagText& tag, std::string_view name) {
  const Span span = Span::between(cursor_.at, tag.end);
  const KnownTag* const known = known_tag(name);
  if (known != nullptr ? !register_known_tag(*known) : !register_other_tag(name, span))
    return false;
  cursor_.at = tag.end;
  has_tags_ = true;
  if (other_tags_.size() >= kMaxTags) return true;

  Tag& added =
      reusable_tags_ > 0 ? *(record_.tags.end() - reusable_tags_--) : record_.tags.emplace_back();
  if (known != nullptr) name = known->name;
  if (known == nullptr || !has_standard_spelling(added.name, *known)) added.name = name;
  const std::string_view value = trim(tag.value);
  added.value.clear();
  if (!tag.is_plain) [[unlikely]] {
    added.value = normalised_text(unescape_tag_value(value));
  } else if (!value.empty()) {
    added.value.append(value);
  }
  if (name == "Result") record_.result_span = span;
  if ((name == "Variant" || (name == "Game" && value != "Chinese Chess")) && !is_unknown(value) &&
      !describes_file(added))
    record_.variant_span = span;
  if (name == "FEN" && !is_unknown(value)) set_fen(record_, value, span);
  return true;
}

inline bool TagReader::go_to_next_tag_line(std::string_view text) {
  if (text.size() - cursor_.at < 3) return false;
  const std::size_t feed = cursor_.at + static_cast<std::size_t>(text[cursor_.at] == '\r');
  if (text[feed] != '\n' || text[feed + 1] != '[') return false;
  cursor_.at = cursor_.line = feed + 1;
  return true;
}

bool TagReader::read_tags(std::string_view text, TagText tag) {
  // Reuse the previous game's tags. That saves allocating a dozen pairs of strings, and most of the
  // names are the same.
  if (record_.tags.empty()) {
    record_.tags.swap(record_.recycled_tags);
    reusable_tags_ = std::ssize(record_.tags);
  }
  bool is_new = false;
  do {
    is_new = add_tag(tag, tag.name);
  } while (is_new && go_to_next_tag_line(text) && scan_plain_tag(text, cursor_.at, tag));
  record_.tags.erase(record_.tags.end() - std::exchange(reusable_tags_, 0), record_.tags.end());
  return is_new;
}

bool TagReader::read_malformed_tag(std::string_view text) {
  const std::optional<TagText> tag = scan_malformed_tag(text, cursor_.at);
  if (!tag) return false;
  const std::string name = tag_name_for(tag->name);
  const std::string value = replaced(with_lf(tag->value), "\n", " ");
  const std::uint64_t known_before = known_tags_;
  const std::uint64_t malformed_before = std::exchange(malformed_tags_, 0);
  // A repeated malformed tag does not begin a new game, as a well-formed tag would. It becomes a
  // comment.
  if (name.empty() || trim(value).empty() || !add_tag({tag->name, value, tag->end}, name)) {
    const std::string_view whole = text.substr(cursor_.at, tag->end - cursor_.at);
    add_comment(record_, kRoot,
                unescape_comment(trim(value).empty() ? std::string(whole)
                                                     : std::string(tag->name) + ": " + value));
    cursor_.at = tag->end;
    has_tags_ = true;
  }
  malformed_tags_ = malformed_before | (known_tags_ & ~known_before);
  return true;
}

}  // namespace xiangqi::pgn
