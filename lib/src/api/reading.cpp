// The parts of xiangqi/reading.hpp that need no operating system. The rest is in io/reading.cpp.
#include "xiangqi/reading.hpp"

#include <cstddef>
#include <utility>

#include "api/game_source.hpp"
#include "api/source_opener.hpp"
#include "messages/catalogue/files.hpp"
#include "pipeline/chunk_producer.hpp"

namespace xiangqi {
namespace {

class StreamSource : public ByteSource {
 public:
  explicit StreamSource(std::istream& stream) : stream_(stream) {}

  std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    try {
      stream_.read(buffer, static_cast<std::streamsize>(size));
    } catch (const std::ios_base::failure&) {
      // The caller may have enabled the stream's exceptions. Reaching the end then throws too, only
      // because we asked for more bytes than were left, so that case is no error.
      if (stream_.bad() || !stream_.eof()) throw;
    }
    if (stream_.gcount() == 0 && !stream_.eof()) failure = {false, msg::kStreamFailed()};
    return static_cast<std::size_t>(stream_.gcount());
  }

 private:
  std::istream& stream_;
};

std::unique_ptr<GameSource> open_game_source(ByteSource& source, const ReadOptions& options) {
  return linked_source_opener()(source, plan_for(options));
}

}  // namespace

std::unique_ptr<GameSource> open_core_source(ByteSource& source, const ReadPlan& plan) {
  return std::make_unique<SerialGameSource>(plan, [&](const std::atomic<bool>& /*stopped*/) {
    return std::make_unique<StreamProducer>(source, plan.name, plan.settings);
  });
}

std::vector<std::string_view> readable_formats() {
  std::vector<std::string_view> names;
  for (const Format& format : formats()) {
    if (format.read != nullptr) names.push_back(format.name);
  }
  return names;
}

std::vector<std::string_view> readable_encodings() {
  std::vector<std::string_view> names;
  for (int i = 0; i <= static_cast<int>(Encoding::kWindows1258); ++i)
    names.push_back(name(static_cast<Encoding>(i)));
  return names;
}

std::string_view standard_encoding_name(std::string_view name) {
  const std::optional<Encoding> encoding = encoding_named(name);
  return encoding ? xiangqi::name(*encoding) : "";
}

void read_stream(std::istream& stream, const GameHandler& handler, const ReadOptions& options) {
  StreamSource source(stream);
  open_game_source(source, options)->for_each_game(handler);
}

std::vector<Game> read_games(std::string_view bytes, const ReadOptions& options) {
  std::vector<Game> games;
  MemorySource source(bytes);
  open_game_source(source, options)->for_each_game([&](const Game& game) {
    games.push_back(game);
  });
  return games;
}

GameReader GameReader::from_bytes(std::string bytes, const ReadOptions& options) {
  auto state = std::make_unique<State>();
  state->bytes = std::move(bytes);
  state->source = std::make_unique<MemorySource>(state->bytes);
  state->games = open_game_source(*state->source, options);
  return GameReader(std::move(state));
}

GameReader GameReader::from_stream(std::istream& stream, const ReadOptions& options) {
  auto state = std::make_unique<State>();
  state->source = std::make_unique<StreamSource>(stream);
  state->games = open_game_source(*state->source, options);
  return GameReader(std::move(state));
}

GameReader::GameReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
GameReader::GameReader(GameReader&& other) noexcept = default;
GameReader& GameReader::operator=(GameReader&& other) noexcept = default;
GameReader::~GameReader() = default;

std::optional<Game> GameReader::next() { return state_ ? state_->games->next() : std::nullopt; }

void GameReader::stop() {
  if (state_) state_->games->stop();
}

std::uint64_t GameReader::bytes_read() const { return state_ ? state_->games->bytes_read() : 0; }

}  // namespace xiangqi
