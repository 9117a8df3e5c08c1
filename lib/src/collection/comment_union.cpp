#include "collection/comment_union.hpp"

#include <algorithm>
#include <numeric>
#include <string_view>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "collection/words.hpp"
#include "notation/pattern.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// The list 0, 1, ..., `count` - 1.
std::vector<std::size_t> indices_below(std::size_t count) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), std::size_t{0});
  return indices;
}

/// Finds which of many different texts contain one another, by a binary search at each offset.
/// Comparing every pair would take hours for a move that each of 100,000 copies comments on.
class TextIndex {
 public:
  explicit TextIndex(const std::vector<std::string>& texts)
      : texts_(texts),
        sorted_(indices_below(texts.size())),
        longest_prefix_(texts.size(), kNotFound),
        prefix_filter_(texts.size() * 64) {
    std::sort(sorted_.begin(), sorted_.end(),
              [&](std::size_t a, std::size_t b) { return texts[a] < texts[b]; });
    for (std::size_t i = 1; i < sorted_.size(); ++i)
      longest_prefix_[sorted_[i]] = longest_prefix_of(texts[sorted_[i]], sorted_[i - 1]);
    for (const std::string& text : texts) shortest_ = std::min(shortest_, text.size());
    for (const std::string& text : texts) prefix_filter_[filter_slot(text)] = true;
  }

  /// Calls `visit(index)` for texts that the text at index `outer` contains. A contained text may
  /// be skipped, but then it is itself contained in a text that was visited.
  template <class Visit>
  void for_each_inside(std::size_t outer, Visit&& visit) const {
    if (longest_prefix_[outer] != kNotFound) visit(longest_prefix_[outer]);
    const std::string_view text = texts_[outer];
    for (std::size_t offset = 1; offset + shortest_ <= text.size(); ++offset) {
      const std::string_view rest = text.substr(offset);
      if (is_continuation(byte_at(text, offset)) || !prefix_filter_[filter_slot(rest)]) continue;
      const auto after = std::partition_point(sorted_.begin(), sorted_.end(), [&](std::size_t i) {
        return rest.compare(texts_[i]) >= 0;
      });
      if (after == sorted_.begin()) continue;
      if (const std::size_t inner = longest_prefix_of(rest, after[-1]); inner != kNotFound)
        visit(inner);
    }
  }

 private:
  /// The index of the longest indexed text that is a prefix of `text`, or `kNotFound`. `candidate`
  /// is the text sorted just before `text`: every such prefix is also a prefix of `candidate`.
  [[nodiscard]] std::size_t longest_prefix_of(std::string_view text, std::size_t candidate) const {
    while (candidate != kNotFound && !text.starts_with(texts_[candidate]))
      candidate = longest_prefix_[candidate];
    return candidate;
  }

  /// The index in `prefix_filter_` of the bit for the text's first bytes.
  [[nodiscard]] std::size_t filter_slot(std::string_view text) const {
    constexpr std::size_t kLongestHashedPrefix = 32;
    return hash_of(text.substr(0, std::min(shortest_, kLongestHashedPrefix))).low %
           prefix_filter_.size();
  }

  const std::vector<std::string>& texts_;
  /// The indexes of `texts_`, in the byte order of the texts.
  std::vector<std::size_t> sorted_;
  // For each text, the index of the longest other text that is a prefix of it, or `kNotFound`.
  std::vector<std::size_t> longest_prefix_;
  // A bit for the hash of each text's first bytes. A clear bit shows that no text starts at an
  // offset, which avoids most binary searches.
  std::vector<bool> prefix_filter_;
  /// The size in bytes of the shortest text.
  std::size_t shortest_ = kNotFound;
};

/// The indexes of the comments that no other comment contains, in output order. A comment takes the
/// position of the earliest comment that it contains, so that merging a joined comment with its own
/// parts gives the same text again.
std::vector<std::size_t> outermost(const std::vector<std::string>& comments) {
  std::vector<std::string> clause_texts;
  clause_texts.reserve(comments.size());
  for (const std::string& comment : comments) clause_texts.push_back(marked_clauses(comment));
  std::vector<std::size_t> order = indices_below(clause_texts.size());
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return clause_texts[a].size() > clause_texts[b].size();
  });

  const TextIndex index(clause_texts);
  std::vector<std::size_t> place = indices_below(clause_texts.size());
  std::vector<bool> contained(clause_texts.size());
  // Go from the shortest comment to the longest, so that a comment's position is final before any
  // comment that contains it uses that position.
  for (auto outer = order.rbegin(); outer != order.rend(); ++outer) {
    index.for_each_inside(*outer, [&](std::size_t inner) {
      contained[inner] = true;
      place[*outer] = std::min(place[*outer], place[inner]);
    });
  }
  std::erase_if(order, [&](std::size_t i) { return contained[i]; });
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return place[a] < place[b]; });
  return order;
}

/// Chooses between two spacings of the same comment, regardless of which was added first. The
/// spacing that separates more words is better, and then the shorter text.
bool is_better_spaced(const std::string& one, const std::string& other) {
  return std::tuple(marked_words(other).size(), one.size(), std::string_view(one)) <
         std::tuple(marked_words(one).size(), other.size(), std::string_view(other));
}

/// Whether the line's sentence continues on the next line, as after "Red:" or "如车二进六". That is
/// so if the line ends with a colon, a comma or a move.
bool continues_on_next_line(std::string_view line) {
  line = trim(line);
  constexpr std::size_t kLongestMoveText = 12;
  for (std::size_t size = 1; size <= std::min(line.size(), kLongestMoveText); ++size) {
    const std::string_view end = line.substr(line.size() - size);
    if (is_continuation(byte_at(end, 0))) continue;
    if (const std::string mark = folded(end); mark == ":" || mark == "," || end == "、")
      return true;
    if (MovePattern pattern; scan_move(end, pattern) == size) return true;
  }
  return false;
}

/// The hashes of lines without their spaces. A line that continues the line before it is also
/// hashed together with that line.
using LineSet = std::unordered_set<Hash, HashOfHash>;

/// Returns the passages of a comment that are not in `earlier`, each after a line break, and adds
/// the comment's lines to `earlier`. A passage runs up to and including the first line for which
/// `continues_on_next_line` is false. A passage is kept or dropped whole, because "Red is better"
/// means something different after different moves.
std::string new_passages(std::string_view comment, LineSet& earlier) {
  // Added to `earlier` only at the end, because a comment may repeat its own lines.
  std::vector<Hash> own;
  std::string added;
  std::string passage;
  std::string lead_in;
  bool is_new = false;
  for (std::size_t offset = 0; offset < comment.size(); offset = next_line(comment, offset)) {
    const std::string_view line = line_at(comment, offset);
    const std::string form = without_spaces(line);
    if (!form.empty() || !added.empty() || !passage.empty()) passage.append("\n").append(line);
    if (form.empty()) continue;
    own.push_back(hash_of(form));
    if (!lead_in.empty()) own.push_back(hash_of(lead_in.append("\n").append(form)));
    is_new = is_new || !earlier.contains(own.back());
    lead_in = continues_on_next_line(line) ? form : "";
    if (!lead_in.empty()) continue;
    if (std::exchange(is_new, false)) added += passage;
    passage.clear();
  }
  earlier.insert(own.begin(), own.end());
  return is_new ? added + passage : added;
}

}  // namespace

void CommentUnion::add(std::string comment) {
  if (comment.empty() || (!comments_.empty() && comment == comments_.front())) return;
  if (comments_.empty()) return comments_.push_back(std::move(comment));
  if (places_.empty()) places_.emplace(hash_of(without_spaces(comments_.front())), 0);
  const auto [place, is_new] =
      places_.try_emplace(hash_of(without_spaces(comment)), comments_.size());
  if (is_new) return comments_.push_back(std::move(comment));
  std::string& known = comments_[place->second];
  if (comment != known && is_better_spaced(comment, known)) known = std::move(comment);
}

void CommentUnion::add_all(CommentUnion& other) {
  for (std::string& comment : other.comments_) add(std::move(comment));
  other = {};
}

std::string CommentUnion::finish() {
  if (comments_.size() <= 1) return comments_.empty() ? "" : std::move(comments_.front());
  places_ = decltype(places_)();
  std::erase_if(comments_, [](const std::string& text) { return without_spaces(text).empty(); });
  std::string joined;
  LineSet earlier;
  for (const std::size_t i : outermost(comments_)) {
    const std::string added = new_passages(comments_[i], earlier);
    joined += joined.empty() ? comments_[i] : added;
  }
  return joined;
}

}  // namespace xiangqi
