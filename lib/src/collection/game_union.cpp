#include "collection/game_union.hpp"

#include <algorithm>
#include <cassert>
#include <string>
#include <tuple>
#include <utility>

#include "collection/copy_facts.hpp"
#include "game/edit.hpp"
#include "game/tags.hpp"
#include "rules/geometry.hpp"

namespace xiangqi {
namespace {

/// Mirrors the copy from left to right, and drops the parts that describe the unmirrored board.
void reflect_copy(Game& copy) {
  mirror(copy);
  // The FEN tag and the explanations of rulings name points of the unmirrored board, so drop them.
  std::erase_if(copy.tags, [](const Tag& tag) { return tag.name == "FEN"; });
  copy.rulings.clear();
  if (copy.ending)
    copy.ending = Ruling{copy.ending->ply,  copy.ending->reason, copy.ending->result, {}, {},
                         copy.ending->rules};
}

/// Removes `comment_before` from the start of `comment`. Formats that allow only one comment for
/// each move store the two comments joined in that way.
void drop_repeated_head(Notes& notes) {
  const std::size_t size = notes.comment_before.size();
  if (size > 0 && notes.comment.starts_with(notes.comment_before) &&
      (notes.comment.size() == size || notes.comment[size] == '\n'))
    notes.comment.erase(0, size + 1);
}

}  // namespace

NodeId GameUnion::reply_with(NodeId parent, Move move) {
  NodeId* link = &game_.nodes[parent].next;
  for (; *link != kRoot; link = &game_.nodes[*link].alternative) {
    if (game_.nodes[*link].move == move) return *link;
  }
  const auto added = static_cast<NodeId>(game_.nodes.size());
  *link = added;
  game_.nodes.push_back({move, true});
  return added;
}

GameUnion::NodeComments& GameUnion::comments_at(NodeId node) {
  mutable_notes(game_, node);
  comments_.resize(game_.notes.size());
  return comments_[game_.nodes[node].notes];
}

void GameUnion::add_notes(NodeId node, const Notes& notes) {
  NodeComments& comments = comments_at(node);
  comments.before.add(notes.comment_before);
  comments.after.add(notes.comment);
  std::vector<int>& nags = mutable_notes(game_, node).nags;
  for (const int nag : notes.nags) {
    if (std::find(nags.begin(), nags.end(), nag) == nags.end()) nags.push_back(nag);
  }
}

void GameUnion::add_tree(const Game& copy) {
  // The queue pairs each node of the copy with the matching node of the merged game. Going breadth
  // first keeps the replies in order, even if a variation begins by repeating the move that it is
  // an alternative to.
  std::vector<std::pair<NodeId, NodeId>> queue;
  queue.reserve(copy.nodes.size());
  queue.emplace_back(kRoot, kRoot);
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const auto [theirs, ours] = queue[i];
    const Node& node = copy.nodes[theirs];
    if (node.notes != 0) add_notes(ours, copy.notes[node.notes]);
    for (NodeId id = node.next; id != kRoot; id = copy.nodes[id].alternative) {
      assert(copy.nodes[id].legal);
      queue.emplace_back(id, reply_with(ours, copy.nodes[id].move));
    }
  }
}

void GameUnion::add(Game copy, bool reflect) {
  if (reflect) reflect_copy(copy);
  if (copies_ == 0) {
    game_.start = copy.start;
    game_.format = copy.format;
    game_.encoding = copy.encoding;
    game_.file = std::move(copy.file);
    game_.number = copy.number;
    game_.nodes.reserve(copy.nodes.size());
  }
  assert(copy.start.pieces == game_.start.pieces);
  // Keep the highest move counters, because many formats store none and so give the lowest values.
  if (std::tie(copy.start.move_number, copy.start.quiet_plies) >
      std::tie(game_.start.move_number, game_.start.quiet_plies))
    game_.start = copy.start;
  if (!game_.notation) game_.notation = copy.notation;
  if (copies_ == 0 || copy.plies > game_.plies) {
    main_line_ = main_line(copy);
    game_.plies = copy.plies;
    game_.ending = std::move(copy.ending);
    game_.rulings = std::move(copy.rulings);
  }
  ResultEvidence& evidence = evidence_[ix(copy.result)];
  if (copy.plies > evidence.plies)
    evidence = {evidence.votes, copy.plies, copies_, evidence.second_result};
  if (!evidence.second_result) evidence.second_result = copy.second_result;
  last_result_ = copy.result;
  last_is_nameless_ = !names_a_player(copy);
  repeat_last();
  add_tree(copy);
  tags_.add(std::move(copy.tags));
  ++copies_;
}

void GameUnion::repeat_last() { ++evidence_[ix(last_result_)].votes[last_is_nameless_ ? 1 : 0]; }

void GameUnion::settle_main_line() {
  std::vector<Node>& nodes = game_.nodes;
  NodeId last = kRoot;
  for (const Move move : main_line_) {
    // Make the main move the first child, since a variation from a truncated copy may precede it.
    NodeId* link = &nodes[last].next;
    while (nodes[*link].move != move) link = &nodes[*link].alternative;
    const NodeId main = *link;
    *link = nodes[main].alternative;
    nodes[main].alternative = std::exchange(nodes[last].next, main);
    last = main;
  }
  if (nodes[last].next == kRoot) return;
  // A variation repeated the last move of the game and went on, so its moves now hang from the main
  // line. Split them off as a variation again, because nobody played them.
  const auto twin = static_cast<NodeId>(nodes.size());
  nodes.push_back({nodes[last].move, true, nodes[last].next, nodes[last].alternative});
  nodes[last].next = kRoot;
  nodes[last].alternative = twin;
  if (nodes[last].notes == 0) return;
  CommentUnion& before = comments_at(twin).before;
  before.add_all(comments_[nodes[last].notes].before);
}

void GameUnion::settle_comments() {
  if (comments_.empty()) return;
  // A move may no longer begin a variation after merging. The comment before such a move is then
  // appended to the comment after the previous move.
  for (NodeId id = kRoot; id < game_.nodes.size(); ++id) {
    const NodeId next = game_.nodes[id].next;
    const std::uint32_t notes = next == kRoot ? 0 : game_.nodes[next].notes;
    if (notes == 0 || comments_[notes].before.empty()) continue;
    CommentUnion& after = comments_at(id).after;
    after.add_all(comments_[notes].before);
  }
  for (std::size_t i = 1; i < comments_.size(); ++i) {
    game_.notes[i].comment_before = comments_[i].before.finish();
    game_.notes[i].comment = comments_[i].after.finish();
    drop_repeated_head(game_.notes[i]);
  }
}

void GameUnion::settle_result() {
  const bool forced = game_.ending && (game_.ending->reason == Reason::kCheckmate ||
                                       game_.ending->reason == Reason::kStalemate);
  const auto is_proved_by_board = [&](Result result) {
    return forced && game_.ending->result == result;
  };
  // A result that the final position proves wins. Otherwise the majority of copies decides, then
  // the longest copy, and then the earliest.
  const auto weight = [&](Result result) {
    const ResultEvidence& evidence = evidence_[ix(result)];
    return std::tuple(is_proved_by_board(result), evidence.votes, evidence.plies,
                      copies_ - evidence.copy);
  };
  constexpr std::array kKnown{Result::kRedWins, Result::kBlackWins, Result::kDraw};
  for (const Result result : kKnown) {
    const int plies = evidence_[ix(result)].plies;
    // A truncated copy must not give the game a result that the game's final position contradicts.
    if (plies < 0 || (forced && !is_proved_by_board(result) && plies < game_.plies)) continue;
    if (game_.result == Result::kUnknown || weight(result) > weight(game_.result))
      game_.result = result;
  }
  game_.second_result = evidence_[ix(game_.result)].second_result;
  for (const Result result : kKnown) {
    const ResultEvidence& evidence = evidence_[ix(result)];
    if (result == game_.result || evidence.plies < 0) continue;
    tags_.add_rival_result(result);
    if (evidence.second_result) tags_.add_rival_result(*evidence.second_result);
  }
}

UnitedGame GameUnion::finish() {
  assert(copies_ > 0);
  RivalValues rivals;
  settle_main_line();
  settle_comments();
  settle_result();
  game_.tags = tags_.finish(game_.result, rivals);
  for (Tag& tag : game_.tags) {
    if (tag.name == "Result" && is_blank_tag(tag) &&
        (game_.result != Result::kUnknown || parse_result(tag.value)))
      tag.value = name(game_.result);
  }
  // The start is not a valid position if the record is a title card, which has no real board.
  auto start = Position::from(game_.start, Position::Unreachable::kAllow);
  if (Position* const position = std::get_if<Position>(&start)) {
    for (const Move move : main_line_) position->play(move);
    game_.final_position = *position;
  }
  return {std::move(game_), std::move(rivals)};
}

}  // namespace xiangqi
