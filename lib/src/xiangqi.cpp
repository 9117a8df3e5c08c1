// The public face of the pipeline.
#include "xiangqi/xiangqi.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "io/pipeline.hpp"
#include "messages/catalogue/files.hpp"

namespace xiangqi {
namespace {

class StreamSource : public ByteSource {
 public:
  explicit StreamSource(std::istream& stream) : stream_(stream) {}
  std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    stream_.read(buffer, static_cast<std::streamsize>(size));
    if (stream_.gcount() == 0 && !stream_.eof()) failure = {false, msg::kStreamFailed()};
    return static_cast<std::size_t>(stream_.gcount());
  }

 private:
  std::istream& stream_;
};

class HandlerJob : public Job {
 public:
  explicit HandlerJob(const GameHandler& handler) : handler_(handler) {}

  [[nodiscard]] std::unique_ptr<Product> make_product() const override {
    return std::make_unique<Copy>();
  }
  void prepare(const CheckedRecord& found, Product& product) const override {
    static_cast<Copy&>(product).game = static_cast<const Game&>(found.record);
  }
  bool take(const SourceFile& /*file*/, std::uint64_t /*number*/, Product& product) override {
    handler_(static_cast<Copy&>(product).game);
    return true;
  }
  void take_unreadable(const SourceFile& file, const Message& why) override {
    throw std::runtime_error(msg::kCannotRead(file.name, why).text());
  }

 private:
  struct Copy : Product {
    Game game;
  };
  const GameHandler& handler_;
};

[[noreturn]] void refuse(std::string_view what, std::string_view name) {
  throw std::invalid_argument(fmt::format("\"{}\" is not {}", name, what));
}

void read_input(InputOptions input, const GameHandler& handler, const ReadOptions& options) {
  input.format = format_named(options.format);
  input.encoding = encoding_named(options.encoding);
  if (!options.format.empty() && (input.format == nullptr || input.format->read == nullptr))
    refuse("a format that can be read", options.format);
  if (!options.encoding.empty() && !input.encoding) refuse("a known encoding", options.encoding);
  CheckOptions check;
  check.referee = options.referee;
  check.notation = options.notation;
  if (options.allow_unreachable) check.policy.allow(Code::kUnreachablePosition);
  HandlerJob job(handler);
  run_pipeline(input, check, 1, job);
}

void read_source(ByteSource& source, const GameHandler& handler, const ReadOptions& options) {
  InputOptions input;
  input.source = &source;
  read_input(std::move(input), handler, options);
}

}  // namespace

std::string_view version() { return XIANGQI_VERSION; }

void read_path(const std::string& path, const GameHandler& handler, const ReadOptions& options) {
  InputOptions input;
  input.paths = {path};
  read_input(std::move(input), handler, options);
}

void read_stream(std::istream& stream, const GameHandler& handler, const ReadOptions& options) {
  StreamSource source(stream);
  read_source(source, handler, options);
}

std::vector<Game> read_games(std::string_view bytes, const ReadOptions& options) {
  std::vector<Game> games;
  MemorySource source(bytes);
  read_source(
      source, [&](const Game& game) { games.push_back(game); }, options);
  return games;
}

}  // namespace xiangqi
