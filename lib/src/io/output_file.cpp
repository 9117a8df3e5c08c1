#include "io/output_file.hpp"

#include <cstddef>
#include <cstdint>

#include "formats/format.hpp"
#include "io/compressor.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kBufferSize = std::size_t{64} << 10U;

}  // namespace

OutputFile::OutputFile(Stream stream) : file_(stream) {}

OutputFile::OutputFile(const Path& path) : name_(path.text()), file_(path) {}

OutputFile::OutputFile(Scratch scratch) : file_(scratch) {}

OutputFile::~OutputFile() = default;

void OutputFile::compress_as_named() {
  if (without_compression(name_) != name_) compressor_ = std::make_unique<Compressor>(name_);
}

void OutputFile::pass_on(std::string_view bytes) {
  file_.write(compressor_ ? compressor_->add(bytes) : bytes);
}

void OutputFile::write(std::string_view bytes) {
  is_empty_ = is_empty_ && bytes.empty();
  if (buffer_.size() + bytes.size() > kBufferSize) flush();
  if (bytes.size() > kBufferSize) return pass_on(bytes);
  buffer_ += bytes;
}

void OutputFile::flush() {
  pass_on(buffer_);
  buffer_.clear();
}

void OutputFile::finish() {
  flush();
  if (compressor_) file_.write(compressor_->finish());
  compressor_.reset();
  file_.close();
}

void OutputFile::commit() {
  finish();
  file_.commit();
}

bool OutputFile::commit_if_new() {
  finish();
  return file_.commit_as_new(file_.target());
}

std::string OutputFile::keep_beside() {
  finish();
  const std::string name = file_.target().name();
  const std::string_view plain = without_compression(name);
  const std::size_t stem = plain.size() - extension_of(plain).size();
  for (int copy = 1;; ++copy) {
    const std::string mark = copy == 1 ? ".new" : ".new~" + std::to_string(copy);
    const Path beside = file_.target().parent() / std::string(name).insert(stem, mark);
    if (file_.commit_as_new(beside)) return beside.text();
  }
}

void OutputFile::copy_to(OutputFile& other) {
  flush();
  std::string block(kBufferSize, '\0');
  std::uint64_t offset = 0;
  while (const std::size_t count = file_.read_at(offset, block.data(), block.size())) {
    other.write({block.data(), count});
    offset += count;
  }
}

}  // namespace xiangqi
