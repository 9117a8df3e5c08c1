// The one pipeline behind every command: split in order, read and check in parallel, take in order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

#include "io/inputs.hpp"

namespace xiangqi {

/// What a job makes of one record. Records are not kept, so that memory stays small and warm.
class Product {
 public:
  Product() = default;
  Product(const Product&) = delete;
  Product& operator=(const Product&) = delete;
  virtual ~Product() = default;

  /// The memory that its buffers hold, by which the pipeline bounds what waits for its turn.
  [[nodiscard]] virtual std::size_t bytes() const { return 0; }
};

/// A record together with where it came from.
struct CheckedRecord {
  Record& record;
  bool is_game;  ///< False for a fault of the whole file.
  const SourceFile& file;
  const RecordSink& sink;
};

class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  virtual ~Job() = default;

  // These run on any thread, many at once. Products are reused.
  [[nodiscard]] virtual std::unique_ptr<Product> make_product() const = 0;
  virtual void prepare(const CheckedRecord& found, Product& product) const = 0;

  // These run one at a time, in input order.
  /// `number` counts a file's games from 1, and is 0 for a fault of the file. False ends the run.
  virtual bool take(const SourceFile& file, std::uint64_t number, Product& product) = 0;
  virtual void take_unreadable(const SourceFile& file, const Message& why) = 0;
  virtual void take_skipped(const SourceFile& /*file*/) {}
  /// All that has been read so far is taken, and the next may be a while.
  virtual void pause(std::uint64_t /*bytes_read*/) {}
};

/// The result is the same for any number of threads. What the job throws is thrown again here.
void run_pipeline(const InputOptions& input, const CheckOptions& check, int threads, Job& job);

}  // namespace xiangqi
