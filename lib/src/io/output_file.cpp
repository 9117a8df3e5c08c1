#include <cstddef>

#include "io/compressor.hpp"
#include "platform/writable_file.hpp"
#include "xiangqi/files.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kBufferSize = std::size_t{64} << 10U;

}  // namespace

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
