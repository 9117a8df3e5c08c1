#include "xiangqi/writing.hpp"

#include <memory>
#include <stdexcept>
#include <variant>

#include <fmt/format.h>

#include "formats/format.hpp"
#include "game/tree.hpp"

namespace xiangqi {
namespace {

/// The caller may have built or changed the game, so its own flags are not trusted.
class LegalityCheck : public PositionKeeper {
 public:
  using PositionKeeper::PositionKeeper;
  void move(NodeId id) const {
    const Node& node = game().nodes[id];
    if (!node.legal || !position().is_legal(node.move))
      throw std::invalid_argument(fmt::format("the game has a bad move at ply {}", ply()));
  }
};

}  // namespace

WrittenGame write_game(const Game& game, std::string_view format,
                       std::optional<Notation> notation) {
  const Format* const found = format_named(format);
  if (found == nullptr || found->write == nullptr)
    throw std::invalid_argument(fmt::format("\"{}\" is not a format that can be written", format));
  const bool playable =
      std::holds_alternative<Position>(Position::from(game.start, Position::Unreachable::kAllow));
  const bool unread = !game.final_position && !is_sound(game);
  if (unread || (!playable && !is_title_card(game)))
    throw std::invalid_argument("the game has no position to start from");
  LegalityCheck check(game, start_position(game));
  walk_tree(game, game.nodes[kRoot].next, check);

  WrittenGame written;
  NumberedText body;
  std::vector<Message> lost;
  Output out{body, lost};
  WriterSettings options;
  options.notation = notation;
  options.file = "-";
  try {
    found->write(game, options, out);
  } catch (const Unwritable& refusal) {
    throw std::invalid_argument(refusal.reason.text());
  }
  for (const Message& loss : lost) written.lost.push_back(loss.text());
  std::string& bytes = body.fill(1, 1);
  if (found->index_writer != nullptr) {
    const std::unique_ptr<IndexWriter> index_writer = found->index_writer();
    index_writer->add(bytes);
    written.bytes = index_writer->front();
  }
  written.bytes.append(found->heading).append(bytes);
  return written;
}

}  // namespace xiangqi
