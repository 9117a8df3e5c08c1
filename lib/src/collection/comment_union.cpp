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

std::vector<std::size_t> indices_below(std::size_t count) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), std::size_t{0});
  return indices;
}

/// Finds which of many different texts stands at the start of another, by binary search. Trying
/// every pair would take hours for a move that each of 100,000 copies comments on.
class TextIndex {
 public:
  explicit TextIndex(const std::vector<std::string>& texts)
      : texts_(texts),
        sorted_(indices_below(texts.size())),
        longest_start_(texts.size(), kNotFound),
        heads_(texts.size() * 64) {
    std::sort(sorted_.begin(), sorted_.end(),
              [&](std::size_t a, std::size_t b) { return texts[a] < texts[b]; });
    for (std::size_t i = 1; i < sorted_.size(); ++i)
      longest_start_[sorted_[i]] = first_that_starts(texts[sorted_[i]], sorted_[i - 1]);
    for (const std::string& text : texts) shortest_ = std::min(shortest_, text.size());
    for (const std::string& text : texts) heads_[head_slot(text)] = true;
  }

  /// Calls `visit` with texts that this one contains. Any others are contained in those.
  template <class Visit>
  void for_each_inside(std::size_t outer, Visit&& visit) const {
    if (longest_start_[outer] != kNotFound) visit(longest_start_[outer]);
    const std::string_view text = texts_[outer];
    for (std::size_t offset = 1; offset + shortest_ <= text.size(); ++offset) {
      const std::string_view rest = text.substr(offset);
      if (is_continuation(byte_at(text, offset)) || !heads_[head_slot(rest)]) continue;
      const auto after = std::partition_point(sorted_.begin(), sorted_.end(), [&](std::size_t i) {
        return rest.compare(texts_[i]) >= 0;
      });
      if (after == sorted_.begin()) continue;
      if (const std::size_t inner = first_that_starts(rest, after[-1]); inner != kNotFound)
        visit(inner);
    }
  }

 private:
  /// Whatever starts a text also starts the one sorted just before it, which is `candidate`.
  [[nodiscard]] std::size_t first_that_starts(std::string_view text, std::size_t candidate) const {
    while (candidate != kNotFound && !text.starts_with(texts_[candidate]))
      candidate = longest_start_[candidate];
    return candidate;
  }

  [[nodiscard]] std::size_t head_slot(std::string_view text) const {
    constexpr std::size_t kLongestHead = 32;
    return hash_of(text.substr(0, std::min(shortest_, kLongestHead))).low % heads_.size();
  }

  const std::vector<std::string>& texts_;
  std::vector<std::size_t> sorted_;
  std::vector<std::size_t> longest_start_;  // The longest other text that each starts with.
  std::vector<bool> heads_;                 // Spares most searches.
  std::size_t shortest_ = kNotFound;
};

/// The comments that no other contains. Each takes the place of the first that it contains, so that
/// a joined comment comes out the same when it meets its parts again.
std::vector<std::size_t> outermost(const std::vector<std::string>& comments) {
  std::vector<std::string> forms;
  forms.reserve(comments.size());
  for (const std::string& comment : comments) forms.push_back(marked_clauses(comment));
  std::vector<std::size_t> order = indices_below(forms.size());
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return forms[a].size() > forms[b].size(); });

  const TextIndex index(forms);
  std::vector<std::size_t> place = indices_below(forms.size());
  std::vector<bool> contained(forms.size());
  // The shortest come first, so a comment's place is settled before one that contains it asks.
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

/// Of two spacings of one comment, whichever came first: the one with more words, then less
/// padding.
bool is_better_spaced(const std::string& one, const std::string& other) {
  return std::tuple(marked_words(other).size(), one.size(), std::string_view(one)) <
         std::tuple(marked_words(one).size(), other.size(), std::string_view(other));
}

/// Whether the next line finishes what this one begins, as after "Red:" or "如车二进六".
bool leads_on(std::string_view line) {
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

/// Lines without their spaces: each alone, and together with one that leads on to it.
using LineSet = std::unordered_set<Hash, HashOfHash>;

/// The passages of a comment that are not among the earlier lines, each after a line break. A
/// passage is a line with those that lead on to it: "Red is better" says something else after other
/// moves.
std::string new_passages(std::string_view comment, LineSet& earlier) {
  std::vector<Hash> own;  // A comment may repeat itself.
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
    lead_in = leads_on(line) ? form : "";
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
