#include "search/game_content.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "game/tags.hpp"
#include "game/tree.hpp"
#include "rules/geometry.hpp"
#include "text/hash.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

// A node is known by its path: a hash of the start and of the moves that lead to it. That is the
// same in two copies of a game, in whatever order their formats keep the variations.
std::uint64_t path_of(const Setup& setup) {
  std::string bytes;
  for (const Point point : kPoints) bytes += static_cast<char>(setup[point].index());
  return hash_of(bytes, static_cast<std::uint64_t>(setup.side_to_move)).low;
}

std::uint64_t path_after(std::uint64_t path, Move move) {
  const std::array bytes{static_cast<char>(move.from.index()), static_cast<char>(move.to.index())};
  return hash_of({bytes.data(), bytes.size()}, path).low;
}

/// The text without spaces and punctuation, which writers change to suit a format. "?" stays.
std::string words_of(std::string_view text) {
  std::string words;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character c = checked_character_at(text, offset);
    offset += c.size;
    const char32_t code = fold(c.code);
    const bool sign = code < 0xA0 ? !is_letter(code) && !is_digit(code) && c.code != '?'
                                  : (code >= 0x2010 && code <= 0x2027) ||
                                        (code >= 0x3001 && code <= 0x301F) ||
                                        (code >= 0xFE50 && code <= 0xFF5E);
    if (!sign) append_utf8(words, code);
  }
  return words;
}

/// Whether the copy is the whole of the words, or else their start. Its "?" stands for any one
/// character that an encoding can lack, or for none.
bool is_copy_of(std::string_view words, std::string_view copy, bool may_be_cut) {
  std::size_t spare = 0;  // How many characters the question marks just passed may stand for.
  for (std::size_t offset = 0; offset < copy.size();) {
    if (copy[offset] == '?') {
      ++spare;
      ++offset;
      continue;
    }
    const std::string_view piece = copy.substr(offset, copy.find('?', offset) - offset);
    for (; !words.starts_with(piece); --spare) {
      if (spare == 0 || words.empty()) return false;
      words.remove_prefix(character_at(words, 0).size);
    }
    words.remove_prefix(piece.size());
    offset += piece.size();
    spare = 0;
  }
  return may_be_cut || count_characters(words) <= spare;
}

/// Whether the value is long enough to have filled a field of the format that it was read from.
bool may_have_been_cut(std::string_view value, std::string_view format) {
  constexpr std::size_t kShortestField = 12;
  constexpr std::size_t kShortestInPgn = 100;  // Only for old programs.
  return format != "jsonl" && value.size() >= (format == "pgn" ? kShortestInPgn : kShortestField);
}

}  // namespace

GameContent::GameContent(std::string_view bytes)
    : line_(hash_of(bytes).low), last_position_(line_) {}

GameContent::GameContent(const Game& game, bool details)
    : line_(path_of(game.start)),
      last_position_(game.final_position ? path_of(game.final_position->setup()) : line_) {
  if (details) {
    result_ = game.result;
    add_tags(game);
    add_tree(game, line_);
  }
  for (NodeId id = game.nodes[kRoot].next; id != kRoot; id = game.nodes[id].next)
    line_ = path_after(line_, game.nodes[id].move);
}

void GameContent::add_tags(const Game& game) {
  for (const Tag& tag : game.tags) {
    if (is_unknown(tag.value) || describes_file(tag) ||
        (tag.name == "Result" && parse_result(tag.value)))
      continue;
    tags_.push_back({tag.name, words_of(tag.value), may_have_been_cut(tag.value, game.format)});
  }
  std::sort(tags_.begin(), tags_.end(), [](const Field& a, const Field& b) {
    return std::tie(a.name, a.words) < std::tie(b.name, b.words);
  });
}

void GameContent::add_tree(const Game& game, std::uint64_t start) {
  std::vector<std::uint64_t> paths(game.nodes.size(), start);
  NodeId main = kRoot;
  for_each_in_preorder(game, [&](NodeId id) {
    const Node& node = game.nodes[id];
    for (NodeId reply = node.next; reply != kRoot; reply = game.nodes[reply].alternative)
      paths[reply] = path_after(paths[id], game.nodes[reply].move);
    // The main line is in `line_` already, so only the moves of variations are marked.
    if (id == main) {
      main = node.next;
    } else {
      marks_.push_back(paths[id]);
    }
    if (node.notes == 0) return;
    const Notes& notes = notes_of(game, id);
    for (const int nag : notes.nags) marks_.push_back(hash_of(std::to_string(nag), paths[id]).high);
    std::string words = words_of(notes.comment_before) + words_of(notes.comment);
    if (!words.empty()) comments_.emplace_back(paths[id], std::move(words));
  });
  std::sort(marks_.begin(), marks_.end());
  marks_.erase(std::unique(marks_.begin(), marks_.end()), marks_.end());
  std::sort(comments_.begin(), comments_.end());
}

std::uint64_t GameContent::key() const {
  std::uint64_t key = hash_of(name(result_), line_).low;
  for (const Field& field : tags_) {
    if (field.name != "Source") key = hash_of(field.words, hash_of(field.name, key).low).low;
  }
  for (const std::uint64_t mark : marks_) key = hash_of("mark", key ^ mark).low;
  for (const auto& [path, words] : comments_) key = hash_of(words, key ^ path).low;
  return key;
}

std::size_t GameContent::bytes() const {
  std::size_t total = sizeof(*this) + marks_.capacity() * sizeof(std::uint64_t);
  for (const Field& field : tags_) total += sizeof field + field.name.size() + field.words.size();
  for (const auto& comment : comments_) total += sizeof comment + comment.second.size();
  return total;
}

bool GameContent::has_field(const Field& field) const {
  const auto first = std::partition_point(tags_.begin(), tags_.end(),
                                          [&](const Field& own) { return own.name < field.name; });
  for (auto own = first; own != tags_.end() && own->name == field.name; ++own) {
    if (is_copy_of(own->words, field.words, field.may_be_cut)) return true;
  }
  return field.name == "Source" || field.words.empty();
}

bool GameContent::has_comment(std::uint64_t path, std::string_view words) const {
  const auto first = std::partition_point(comments_.begin(), comments_.end(),
                                          [&](const auto& own) { return own.first < path; });
  for (auto own = first; own != comments_.end() && own->first == path; ++own) {
    if (is_copy_of(own->second, words, true)) return true;
  }
  return is_copy_of("", words, false);
}

bool GameContent::covers(const GameContent& copy) const {
  return (copy.result_ == Result::kUnknown || copy.result_ == result_) &&
         std::includes(marks_.begin(), marks_.end(), copy.marks_.begin(), copy.marks_.end()) &&
         std::all_of(copy.tags_.begin(), copy.tags_.end(),
                     [&](const Field& field) { return has_field(field); }) &&
         std::all_of(copy.comments_.begin(), copy.comments_.end(), [&](const auto& comment) {
           return has_comment(comment.first, comment.second);
         });
}

}  // namespace xiangqi
