#include "source.hpp"

#include <nanobind/stl/unique_ptr.h>

#include "parts.hpp"
#include "record.hpp"

namespace xiangqi::python {
namespace {

/// A stream buffer that reads a Python `bytes` without copying, which is safe as `bytes` is
/// immutable.
class BytesBuffer : public std::streambuf {
 public:
  explicit BytesBuffer(const nb::bytes& bytes) {
    char* const begin = const_cast<char*>(bytes.c_str());  // An input buffer never writes.
    setg(begin, begin, begin + bytes.size());
  }
};

/// A stream buffer that calls a Python function for each piece of input.
class CallbackBuffer : public std::streambuf {
 public:
  CallbackBuffer(nb::handle function, InterpreterLock& lock) : function_(function), lock_(lock) {}

 private:
  int_type underflow() override {
    lock_.held([&] {
      const auto bytes = nb::cast<nb::bytes>(function_());
      piece_.assign(bytes.c_str(), bytes.size());
    });
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return piece_.empty() ? traits_type::eof() : traits_type::to_int_type(piece_.front());
  }

  nb::handle function_;
  InterpreterLock& lock_;
  std::string piece_;
};

std::vector<Code> codes_named(const nb::dict& options, const char* name) {
  std::vector<Code> codes;
  for (const std::string& text : option<std::vector<std::string>>(options, name))
    codes.push_back(named(text, Code::kIgnoredText, "a code"));
  return codes;
}

ReadOptions read_options(const nb::dict& given) {
  using Name = std::optional<std::string>;
  ReadOptions options;
  options.format = option<Name>(given, "format").value_or("");
  options.encoding = option<Name>(given, "encoding").value_or("");
  options.notation = notation_of(option<Name>(given, "notation"));
  options.referee = settings_of(option<RefereeValues>(given, "referee"));
  options.name = option<std::string>(given, "name");
  options.allow = codes_named(given, "allow");
  options.deny = codes_named(given, "deny");
  options.strict = option<bool>(given, "strict");
  options.threads = option<int>(given, "jobs");
  options.language = language_of(option<std::string>(given, "language"));
  if (option<bool>(given, "repair"))
    options.repair = option<bool>(given, "guess") ? RepairMode::kGuess : RepairMode::kSure;
  return options;
}

/// The exception object of an error. Before Python 3.12, `error.value()` may be only its message.
nb::object exception_in(nb::python_error& error) {
  PyObject* type = nullptr;
  PyObject* value = nullptr;
  PyObject* traceback = nullptr;
  error.restore();
  PyErr_Fetch(&type, &value, &traceback);
  PyErr_NormalizeException(&type, &value, &traceback);
  if (traceback != nullptr) PyException_SetTraceback(value, traceback);
  Py_XDECREF(type);
  Py_XDECREF(traceback);
  return nb::steal(value);
}

}  // namespace

Source::Source(nb::object input, bool is_path, const nb::dict& options) : input_(std::move(input)) {
  ReadOptions reading = read_options(options);
  settings_ = reading.referee;
  reading.while_waiting = [this] { lock_.check_signals(); };
  if (is_path) {
    const auto path = nb::cast<nb::bytes>(input_);
    reader_ =
        std::make_unique<GameReader>(GameReader::from_path({path.c_str(), path.size()}, reading));
    return;
  }
  if (nb::isinstance<nb::bytes>(input_)) {
    buffer_ = std::make_unique<BytesBuffer>(nb::borrow<nb::bytes>(input_));
  } else {
    buffer_ = std::make_unique<CallbackBuffer>(input_, lock_);
    reading.threads = std::min(reading.threads == 0 ? 1 : reading.threads, 1);
  }
  stream_.rdbuf(buffer_.get());
  stream_.exceptions(std::ios::badbit);  // Let an exception from the file object propagate.
  reader_ = std::make_unique<GameReader>(GameReader::from_stream(stream_, reading));
}

std::optional<Game> Source::next() {
  if (gives_records_) {
    std::optional<Game> game;
    lock_.held([&] {
      if (const nb::object record = input_(); !record.is_none())
        game = nb::cast<Record&>(record).checked();
    });
    return game;
  }
  lock_.check_signals();
  try {
    return reader_ ? reader_->next() : std::nullopt;
  } catch (const std::runtime_error& error) {
    lock_.held([&] {
      PyErr_SetObject(PyExc_OSError, text_of(error.what()).ptr());
      throw nb::python_error();
    });
    throw;
  }
}

nb::tuple Source::next_records() {
  // Retaking the GIL can take milliseconds, so the games are read in batches.
  constexpr std::size_t kMaxGames = 64;
  constexpr std::size_t kMaxMoves = 20'000;
  std::vector<Game> games;
  games.reserve(kMaxGames);
  nb::object failure = nb::none();
  try {
    run_without_gil([&] {
      for (std::size_t moves = 0; games.size() < kMaxGames && moves < kMaxMoves;) {
        std::optional<Game> game = next();
        if (!game) return;
        moves += game->nodes.size();
        games.push_back(std::move(*game));
      }
    });
  } catch (nb::python_error& error) {
    failure = exception_in(error);
  }
  nb::list records;
  for (Game& game : games) records.append(Record(std::move(game), settings_));
  return nb::make_tuple(records, failure);
}

void Source::close() {
  if (!lock_.busy()) {
    reader_.reset();
  } else if (reader_) {
    reader_->stop();
  }
}

void bind_source(nb::module_& module) {
  nb::class_<Source>(module, "Source", nb::is_final())
      .def(nb::init<nb::object, bool, const nb::dict&>())
      .def("next_records", &Source::next_records)
      .def("close", &Source::close)
      .def("abandon", &Source::abandon);
  module.def("source_of_records", [](nb::callable next_record) {
    return std::make_unique<Source>(std::move(next_record));
  });
}

}  // namespace xiangqi::python
