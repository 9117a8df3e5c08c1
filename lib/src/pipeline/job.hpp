// The one pipeline behind every command and every reading function, as its users see it.
//
//   Feeder         cuts the input into steps, in order          feeder.hpp
//   Worker         reads and checks a batch of them, and has    batch.hpp
//                  the job prepare a product of each record
//   Collector      numbers the games, and has the job take      collector.hpp
//                  the products, in order
//
// serial_pipeline.hpp runs these stages in turn, and io/pipeline.hpp runs many workers at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "pipeline/feeder.hpp"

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

/// A record that has been read and checked, and where it came from. It lasts for one `prepare`.
struct CheckedRecord {
  Record& record;
  bool is_game;  ///< False for a fault of the whole file.
  const SourceFile& file;
  const RecordSink& sink;
};

/// What is done with the records: the one thing in which commands differ.
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  virtual ~Job() = default;

  // These run on any thread, many at once. Products are reused.
  [[nodiscard]] virtual std::unique_ptr<Product> make_product() const = 0;
  virtual void prepare(const CheckedRecord& checked, Product& product) const = 0;

  // These run one at a time, in input order.
  /// `number` counts a file's games from 1, and is 0 for a fault of the file. False ends the run.
  virtual bool take(const SourceFile& file, std::uint64_t number, Product& product) = 0;
  virtual void take_unreadable(const SourceFile& file, const Message& why) = 0;
  virtual void take_skipped(const SourceFile& /*file*/) {}
  /// What is taken next was made from the input up to this byte.
  virtual void resume(std::uint64_t /*bytes_read*/) {}
  /// All that has been read so far is taken, and the next may be a while.
  virtual void pause(std::uint64_t /*bytes_read*/) {}
};

}  // namespace xiangqi
