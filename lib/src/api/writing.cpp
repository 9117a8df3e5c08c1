#include "xiangqi/writing.hpp"

#include <algorithm>
#include <variant>

#include <fmt/format.h>

#include "api/vetted_game.hpp"
#include "formats/write_plan.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/writing.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr std::string_view kNoFileName = "-";

[[noreturn]] void refuse_output_name(std::string_view name, std::string_view what) {
  throw std::invalid_argument(fmt::format("\"{}\" is not {}", name, what));
}

const Format& format_to_write(std::string_view name) {
  const Format* const format = format_named(name);
  if (format == nullptr || format->write == nullptr)
    refuse_output_name(name, "a format that can be written");
  return *format;
}

WriteRequest request_for(const WriteOptions& options) {
  check_notation(options.notation);
  WriteRequest request;
  request.notation = options.notation;
  request.truncates = options.on_error == BrokenGame::kTruncate;
  request.variations = options.variations;
  request.all_losses = options.all_losses;
  if (!options.format.empty()) request.format = &format_to_write(options.format);
  if (!options.encoding.empty()) {
    request.encoding = encoding_named(options.encoding);
    if (std::count(kOutputEncodings.begin(), kOutputEncodings.end(), request.encoding) == 0)
      refuse_output_name(options.encoding, "an encoding that can be written");
  }
  for (const NamedProgram& program : kNamedPrograms) {
    if (same_but_for_case(program.name, options.program)) request.program = program;
  }
  if (!options.program.empty() && request.program.name.empty())
    refuse_output_name(options.program, "a program that can be written for");
  return request;
}

Message why_refused(const VettedGame& vetted) {
  if (vetted.fault_scope() == FaultScope::kStart) return msg::kUnwritableStart();
  const Game& game = vetted.get();
  NodeId last = kRoot;
  for (int ply = 0; ply < game.plies; ++ply) last = game.nodes[last].next;
  return game.nodes[last].next != kRoot ? msg::kUnwritableMove(game.plies + 1)
                                        : msg::kUnwritableMainLine();
}

std::vector<std::string> texts_of_losses(const std::vector<Message>& losses, Language language) {
  std::vector<std::string> texts;
  texts.reserve(losses.size());
  for (const Message& loss : losses) texts.push_back(loss.text(language));
  return texts;
}

}  // namespace

/// Puts the bytes of games together as a file.
class FileAssembler {
 public:
  explicit FileAssembler(const WritePlan& plan)
      : opening_(file_opening(plan.format(), plan.encoding())),
        one_game_(plan.format().one_game),
        index_(plan.format().index_writer != nullptr ? plan.format().index_writer() : nullptr) {}

  [[nodiscard]] std::uint64_t games() const { return games_; }

  /// Returns the bytes that can be given out now.
  std::string add(std::string game) {
    ++games_;
    if (!index_) return std::exchange(opening_, {}) + game;
    index_->add(game);
    held_ += game;
    return {};
  }

  std::string finish() {
    if (one_game_ && games_ == 0) return {};
    return index_ ? std::move(held_.insert(0, opening_ + index_->front())) : opening_;
  }

 private:
  std::string opening_;  // Until it is given out.
  bool one_game_;
  std::unique_ptr<IndexWriter> index_;
  std::string held_;  // The games that wait for the index.
  std::uint64_t games_ = 0;
};

std::vector<WritableFormat> writable_formats() {
  std::vector<WritableFormat> all;
  for (const Format& format : formats()) {
    if (format.write != nullptr)
      all.push_back({format.name, format.extension, format.one_game, format.is_text});
  }
  return all;
}

class GameWriter::File {
 public:
  explicit File(const WriteOptions& options)
      : plan_(request_for(options)), assembler_(plan_), language_(options.language) {}

  WrittenPart add(const Game& given) {
    VettedGame vetted(given);
    if (!plan_.accepts(vetted.fault_scope())) throw UnwritableGame(why_refused(vetted));
    WrittenPart part;
    part.cut = vetted.cut(language_);
    const Game& game = vetted.get();
    NumberedText body;
    Output out{body, part.lost};
    const GameOrigin origin{game.file.empty() ? kNoFileName : game.file,
                            game.second_result.value_or(Result::kUnknown)};
    if (const std::optional<Message> refusal = plan_.write(game, origin, out))
      throw UnwritableGame(msg::kUnwritable(plan_.format().name, *refusal));
    const std::uint64_t in_output = assembler_.games() + 1;
    if (plan_.format().one_game && in_output > 1) {
      throw std::invalid_argument(
          fmt::format("such a {} file holds one game, and there is a second", plan_.format().name));
    }
    plan_.number(out, game.number != 0 ? game.number : in_output, in_output);
    part.bytes = assembler_.add(std::move(body.text()));
    return part;
  }

  std::string finish() { return std::exchange(assembler_, FileAssembler(plan_)).finish(); }

 private:
  WritePlan plan_;
  FileAssembler assembler_;
  Language language_;
};

GameWriter::GameWriter(const WriteOptions& options) : file_(std::make_unique<File>(options)) {}
GameWriter::~GameWriter() = default;
WrittenPart GameWriter::add(const Game& game) { return file_->add(game); }
std::string GameWriter::finish() { return file_->finish(); }

WrittenGame convert_game(const Game& game, const WriteOptions& options) {
  GameWriter writer(options);
  const WrittenPart part = writer.add(game);
  return {part.bytes + writer.finish(), texts_of_losses(part.lost, options.language)};
}

// This one goes by the moves and not by the diagnostics, and writes a game whole or not at all.
WrittenGame write_game(const Game& game, std::string_view format,
                       std::optional<Notation> notation) {
  check_notation(notation);
  WriteRequest request;
  request.format = &format_to_write(format);
  request.notation = notation;
  const WritePlan plan(request);

  check_tree(game);
  const bool playable =
      std::holds_alternative<Position>(Position::from(game.start, Position::Unreachable::kAllow));
  const bool unread = !game.final_position && !is_sound(game);
  if (unread || (!playable && !is_title_card(game))) throw UnwritableGame(msg::kUnwritableStart());
  const ReplayedTree replayed = replay_tree(game, start_position(game));
  if (!replayed.bad_moves.empty())
    throw UnwritableGame(msg::kUnwritableMove(replayed.bad_moves.front().ply));

  // Moves may have been added since it was checked.
  std::optional<Game> recounted;
  if (playable &&
      (game.plies != replayed.plies || game.final_position != replayed.final_position)) {
    Game& copy = recounted.emplace(game);
    copy.plies = replayed.plies;
    copy.final_position = replayed.final_position;
    copy.ending.reset();
  }

  NumberedText body;
  std::vector<Message> lost;
  Output out{body, lost};
  if (std::optional<Message> refusal =
          plan.write(recounted ? *recounted : game, {kNoFileName}, out))
    throw UnwritableGame(std::move(*refusal));
  plan.number(out, 1, 1);
  FileAssembler assembler(plan);
  std::string bytes = assembler.add(std::move(body.text()));
  bytes += assembler.finish();
  return {std::move(bytes), texts_of_losses(lost, Language::kEnglish)};
}

}  // namespace xiangqi
