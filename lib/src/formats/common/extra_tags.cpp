#include "formats/common/extra_tags.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "game/edit.hpp"
#include "game/tags.hpp"
#include "text/json_line.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

constexpr std::string_view kExtraTagsMark = "[%tags]";

/// Where the comment's last line that is only `kExtraTagsMark` begins, or `kNotFound`.
std::size_t find_extra_tags(std::string_view comment) {
  for (std::size_t at = comment.rfind(kExtraTagsMark); at != kNotFound;
       at = at == 0 ? kNotFound : comment.rfind(kExtraTagsMark, at - 1)) {
    if (line_start(comment, at) == at && line_at(comment, at) == kExtraTagsMark) return at;
  }
  return kNotFound;
}

/// The text as a JSON string. It is escaped to ASCII if the encoding lacks one of its characters.
std::string quoted_for(std::string_view text, Encoding encoding) {
  std::string unused;
  const bool needs_escapes =
      !encode(text, encoding, unused) || contains(text, "\uFFFE") || contains(text, "\uFFFF");
  return ReportJson(text).dump(-1, ' ', needs_escapes, ReportJson::error_handler_t::replace);
}

std::optional<Tag> parse_extra_tag(std::string_view line) {
  // A value that is no string could nest deeply, and the parser takes a NUL for the end of its
  // input.
  if (!line.starts_with('"') || !line.ends_with('"') || line.find('\0') != kNotFound)
    return std::nullopt;
  const ReportJson object = ReportJson::parse('{' + std::string(line) + '}', nullptr, false);
  if (!object.is_object() || object.size() != 1 || !object.front().is_string()) return std::nullopt;
  Tag found{object.begin().key(), normalised_text(object.front().get<std::string>())};
  // The header alone says how the game starts.
  return found.name.empty() || describes_file(found) ? std::nullopt : std::optional(found);
}

/// Whether `kept` is what a field keeps of `whole`: its start, with "?" for some characters.
bool is_cut_from(std::string_view kept, std::string_view whole) {
  const std::u32string part = code_points(kept);
  const std::u32string all = code_points(trim_ascii(whole));
  return part.size() <= all.size() && part != all &&
         std::equal(part.begin(), part.end(), all.begin(), [](char32_t ours, char32_t theirs) {
           return ours == theirs || ours == '?' || theirs < ' ';
         });
}

void restore_tag(Game& game, Tag extra, std::size_t header_tags) {
  const auto header_end = game.tags.begin() + static_cast<std::ptrdiff_t>(header_tags);
  const auto in_header = std::find_if(game.tags.begin(), header_end,
                                      [&](const Tag& each) { return each.name == extra.name; });
  if (in_header != header_end && is_cut_from(in_header->value, extra.value)) {
    in_header->value = std::move(extra.value);
    return;
  }
  if (in_header != header_end) {
    const std::string name = extra.name;
    for (std::size_t number = 2; !tag(game, extra.name).empty(); ++number)
      extra.name = rival_tag_name(name, number);
  }
  game.tags.push_back(std::move(extra));
}

}  // namespace

std::string HeaderTags::fitted(std::string_view name, std::size_t room) {
  std::string bytes;
  const std::string_view value = tag(game_, name);
  const std::string_view kept = value.substr(0, value.find('\0'));
  const bool has_every_character = encode(kept, encoding_, bytes);
  std::size_t size = 0;
  while (size < bytes.size() && size + character_size(bytes, size, encoding_) <= room)
    size += character_size(bytes, size, encoding_);
  if (has_every_character && size == bytes.size() && kept.size() == value.size())
    note_as_held(name);
  return bytes.substr(0, size);
}

std::string HeaderTags::comment(NodeId node, Output& out) const {
  std::string text = plain_comment(game_, node, out);
  if (node != kRoot) return text;
  std::set<std::string_view> held(held_.begin(), held_.end());
  std::string lines;
  for (const Tag& each : game_.tags) {
    if (held.erase(each.name) > 0 || !is_worth_keeping(each)) continue;
    lines.append("\n")
        .append(quoted_for(each.name, encoding_))
        .append(": ")
        .append(quoted_for(each.value, encoding_));
  }
  // A mark in the record's own comment stays text, because only the last mark counts.
  if (lines.empty() && find_extra_tags(text) == kNotFound) return text;
  return text.append(text.empty() ? "" : "\n").append(kExtraTagsMark).append(lines);
}

void restore_extra_tags(Record& record) {
  // This bounds the time for a made-up file. Further lines stay in the comment.
  constexpr std::size_t kMaxExtraTags = 10'000;
  const std::size_t begin = find_extra_tags(notes_of(record, kRoot).comment);
  if (begin == kNotFound) return;
  std::string& comment = mutable_notes(record, kRoot).comment;
  const std::size_t header_tags = record.tags.size();
  std::size_t end = next_line(comment, begin);
  for (; end < comment.size() && record.tags.size() < kMaxExtraTags;
       end = next_line(comment, end)) {
    std::optional<Tag> extra = parse_extra_tag(line_at(comment, end));
    if (!extra) break;
    restore_tag(record, std::move(*extra), header_tags);
  }
  // Text that someone has typed after the tags stays, on a line of its own.
  const std::size_t first = end == comment.size() && begin > 0 ? begin - 1 : begin;
  comment.erase(first, end - first);
}

}  // namespace xiangqi
