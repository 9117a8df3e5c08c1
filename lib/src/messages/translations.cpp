#include "messages/translations.hpp"

#include <algorithm>
#include <utility>

#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Appends the quoted string of a line of a PO file, with its escapes resolved.
void append_po_string(std::string& text, std::string_view line) {
  const std::size_t end = line.rfind('"');
  for (std::size_t at = line.find('"') + 1; at < end && end != kNotFound;) {
    const std::size_t escape = std::min(line.find('\\', at), end);
    text.append(line.substr(at, escape - at));
    if (escape + 1 < end) text += line[escape + 1] == 'n' ? '\n' : line[escape + 1];
    at = escape + 2;
  }
}

/// The id and the English text, by which translations are sorted and looked up.
auto key_of(const Translation& entry) {
  return std::pair<std::string_view, std::string_view>(entry.id, entry.english);
}

/// The contents of the language's PO file; empty for English.
std::string_view po_file(Language language) {
  const std::array<std::string_view, kLanguages.size()> files{"", kPoZh, kPoZhHant, kPoVi};
  return files.at(static_cast<std::size_t>(language));
}

/// One language's translations in the order of `key_of`. They are parsed on first use.
template <Language Wanted>
const std::vector<Translation>& sorted_translations() {
  static const std::vector<Translation> entries = [] {
    std::vector<Translation> all = read_po(po_file(Wanted));
    std::sort(all.begin(), all.end(),
              [](const Translation& a, const Translation& b) { return key_of(a) < key_of(b); });
    return all;
  }();
  return entries;
}

}  // namespace

std::string_view name(Language language) {
  constexpr std::array<std::string_view, kLanguages.size()> kNames{"en", "zh", "zh-Hant", "vi"};
  return kNames.at(static_cast<std::size_t>(language));
}

std::optional<Language> language_named(std::string_view text) {
  const std::string tag =
      replaced(lower_case(text.substr(0, text.find_first_of(".@"))), "_", "-") + '-';
  if (tag.starts_with("en-")) return Language::kEnglish;
  if (tag.starts_with("vi-")) return Language::kVietnamese;
  if (!tag.starts_with("zh-")) return std::nullopt;
  const bool region = contains(tag, "-tw-") || contains(tag, "-hk-") || contains(tag, "-mo-");
  const bool traditional = contains(tag, "-hant-") || (region && !contains(tag, "-hans-"));
  return traditional ? Language::kChineseTraditional : Language::kChinese;
}

std::vector<Translation> read_po(std::string_view file) {
  std::vector<Translation> entries;
  Translation entry;
  // The field that a continuation line, which holds only a string, is appended to.
  std::string* field = nullptr;
  bool fuzzy = false;
  const auto end_entry = [&] {
    if (!fuzzy && !entry.english.empty() && !entry.text.empty())
      entries.push_back(std::move(entry));
    entry = {};
    field = nullptr;
    fuzzy = false;
  };
  for (std::size_t at = 0; at < file.size(); at = next_line(file, at)) {
    const std::string_view line = trim_ascii(line_at(file, at));
    if (field == &entry.text && !line.starts_with('"')) end_entry();
    if (line.starts_with("#,")) fuzzy = fuzzy || contains(line, "fuzzy");
    if (line.starts_with("msgctxt")) field = &entry.id;
    if (line.starts_with("msgid")) (field = &entry.english)->clear();
    if (line.starts_with("msgstr")) field = &entry.text;
    if (field != nullptr && !line.starts_with('#')) append_po_string(*field, line);
  }
  end_entry();
  return entries;
}

std::string_view translation_of(std::string_view id, std::string_view english, Language language) {
  if (language == Language::kEnglish) return {};
  constexpr std::array<const std::vector<Translation>& (*)(), kLanguages.size()> kReaders{
      nullptr, sorted_translations<Language::kChinese>,
      sorted_translations<Language::kChineseTraditional>,
      sorted_translations<Language::kVietnamese>};
  const std::vector<Translation>& entries = kReaders.at(static_cast<std::size_t>(language))();
  const std::pair key(id, english);
  const auto found =
      std::partition_point(entries.begin(), entries.end(),
                           [&](const Translation& entry) { return key_of(entry) < key; });
  return found != entries.end() && key_of(*found) == key ? std::string_view(found->text) : "";
}

}  // namespace xiangqi
