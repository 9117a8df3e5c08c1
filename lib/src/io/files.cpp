// The parts of xiangqi/files.hpp that are the same on every system: measuring the input, reading a
// small file, and `OutputFile`. The system calls are in platform/.
#include "xiangqi/files.hpp"

#include <array>
#include <cstddef>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "io/compressor.hpp"
#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"
#include "platform/files.hpp"
#include "platform/writable_file.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kBufferSize = std::size_t{64} << 10U;

}  // namespace

std::optional<std::uint64_t> total_bytes(const std::vector<std::string>& paths) {
  std::uint64_t total = 0;
  std::vector<std::string> waiting = paths.empty() ? std::vector<std::string>{"-"} : paths;
  while (!waiting.empty()) {
    const std::string path = waiting.back();
    waiting.pop_back();
    const std::optional<FileStatus> status =
        path == "-" ? status_of(Stream::kInput) : status_of(path);
    if (!status) continue;
    if (status->kind == FileKind::kRegular) {
      total += status->size;
      continue;
    }
    if (status->kind != FileKind::kFolder) return std::nullopt;
    try {
      for (const FolderEntry& entry : list_folder(path)) {
        if (entry.kind == FileKind::kRegular || entry.kind == FileKind::kFolder)
          waiting.push_back((Path(path) / entry.name).text());
      }
    } catch (const std::system_error&) {
      return std::nullopt;
    }
  }
  return total;
}

std::optional<std::string> read_small_file(const std::string& path, std::size_t most_bytes) try {
  const ReadableFile file(path);
  std::string bytes;
  std::array<char, 16384> buffer{};
  while (bytes.size() <= most_bytes) {
    std::error_code error;
    const std::optional<std::size_t> size = file.read(buffer.data(), buffer.size(), error);
    if (error) throw std::system_error(error);
    if (size == std::size_t{0}) return bytes;
    bytes.append(buffer.data(), size.value_or(0));
  }
  return std::nullopt;
} catch (const std::system_error& error) {
  throw RuntimeFailure(msg::kCannotRead(path, explain_error(error.code())));
}

/// The file that an `OutputFile` writes to, and its compressor if it has one.
struct OutputFile::Target {
  template <class Where>
  explicit Target(const Where& where) : file(where) {}

  WritableFile file;
  std::unique_ptr<Compressor> compressor;
};

OutputFile::OutputFile(Stream stream) : target_(std::make_unique<Target>(stream)) {}

OutputFile::OutputFile(const Path& path)
    : name_(path.text()), target_(std::make_unique<Target>(path)) {}

OutputFile::~OutputFile() = default;

void OutputFile::compress_as_named() {
  if (without_compression(name_) != name_)
    target_->compressor = std::make_unique<Compressor>(name_);
}

void OutputFile::write_unbuffered(std::string_view bytes) {
  target_->file.write(target_->compressor ? target_->compressor->add(bytes) : bytes);
}

void OutputFile::write(std::string_view bytes) {
  is_empty_ = is_empty_ && bytes.empty();
  if (buffer_.size() + bytes.size() > kBufferSize) flush();
  if (bytes.size() > kBufferSize) return write_unbuffered(bytes);
  buffer_ += bytes;
}

void OutputFile::flush() {
  write_unbuffered(buffer_);
  buffer_.clear();
}

void OutputFile::finish() {
  flush();
  if (target_->compressor) target_->file.write(target_->compressor->finish());
  target_->compressor.reset();
  target_->file.close();
}

void OutputFile::commit() {
  finish();
  target_->file.commit();
}

bool OutputFile::commit_if_new() {
  finish();
  return target_->file.commit_as_new(target_->file.target());
}

std::string OutputFile::keep_beside() {
  finish();
  const std::string name = target_->file.target().name();
  const std::string_view plain = without_compression(name);
  const std::size_t stem = plain.size() - extension_of(plain).size();
  for (int copy = 1;; ++copy) {
    const std::string mark = copy == 1 ? ".new" : ".new~" + std::to_string(copy);
    const Path beside = target_->file.target().parent() / std::string(name).insert(stem, mark);
    if (target_->file.commit_as_new(beside)) return beside.text();
  }
}

bool OutputFile::replaces() const { return target_->file.replaces(); }

const std::string& OutputFile::unfinished_path() const { return target_->file.unfinished_path(); }

}  // namespace xiangqi
