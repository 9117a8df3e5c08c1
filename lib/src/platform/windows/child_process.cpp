#include "platform/child_process.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <system_error>
#include <vector>

#include "platform/system.hpp"
#include "platform/windows/native.hpp"
#include "text/strings.hpp"

namespace xiangqi {

struct Pipe {
  native::OwnedHandle reading{nullptr, CloseHandle};
  native::OwnedHandle writing{nullptr, CloseHandle};
};

namespace {

/// Throws the last Windows error as `std::system_error` if a call has failed.
void throw_unless(BOOL succeeded) {
  if (succeeded == 0) throw std::system_error(native::last_error());
}

/// Takes ownership of a handle that a Windows call returned. Throws if the handle is invalid.
native::OwnedHandle owned(HANDLE handle) {
  throw_unless(handle != nullptr && handle != INVALID_HANDLE_VALUE ? TRUE : FALSE);
  return {handle, CloseHandle};
}

constexpr DWORD kPipeBytes = 1U << 16U;

Pipe open_pipe() {
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  throw_unless(CreatePipe(&reading, &writing, nullptr, kPipeBytes));
  return {{reading, CloseHandle}, {writing, CloseHandle}};
}

/// True for a .bat or .cmd file, which Windows would run through cmd.exe. Windows ignores dots and
/// spaces at the end of a name, so this does too.
bool is_batch_file(const Path& program) {
  std::string name = lower_case(program.name());
  name.erase(name.find_last_not_of(". ") + 1);
  return name.ends_with(".bat") || name.ends_with(".cmd");
}

/// Makes a job object whose processes are killed when its last handle closes, so that no child
/// outlives this process, however it ends.
native::OwnedHandle make_job() {
  native::OwnedHandle job = owned(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // DIE_ON_UNHANDLED_EXCEPTION keeps a crashed child from waiting in an error dialog.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  throw_unless(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                       sizeof limits));
  return job;
}

/// Creates the child process, suspended. The child inherits its three standard streams and no other
/// handle.
PROCESS_INFORMATION start_suspended(const Path& program, const Path& folder,
                                    std::array<HANDLE, 3> streams) {
  for (HANDLE stream : streams)
    throw_unless(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> storage(size);
  STARTUPINFOEXW startup{};
  startup.lpAttributeList =
      static_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(static_cast<void*>(storage.data()));
  throw_unless(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size));
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
      attributes(startup.lpAttributeList, DeleteProcThreadAttributeList);
  throw_unless(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                         streams.data(), sizeof streams, nullptr, nullptr));
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = streams[0];
  startup.StartupInfo.hStdOutput = streams[1];
  startup.StartupInfo.hStdError = streams[2];

  const std::wstring application = native::to_utf16(program.text());
  const std::wstring directory = native::to_utf16(folder.text());
  // A file name on Windows cannot contain a quotation mark, so there is nothing to escape.
  std::wstring command_line = L'"' + application + L'"';
  PROCESS_INFORMATION started{};
  throw_unless(CreateProcessW(application.c_str(), command_line.data(), nullptr, nullptr, TRUE,
                              CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT,
                              nullptr, directory.empty() ? nullptr : directory.c_str(),
                              &startup.StartupInfo, &started));
  return started;
}

}  // namespace

/// A pipe that carries the child's output. It is a named pipe, because an anonymous pipe cannot be
/// waited on with a time limit.
class OutputPipe {
 public:
  OutputPipe() {
    static std::atomic<unsigned> count = 0;
    const std::wstring name = LR"(\\.\pipe\xiangqi-)" + std::to_wstring(GetCurrentProcessId()) +
                              L'-' + std::to_wstring(++count);
    reading_ = owned(CreateNamedPipeW(
        name.c_str(), PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, 0, kPipeBytes, 0, nullptr));
    writing_ = owned(CreateFileW(name.c_str(), GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, nullptr,
                                 OPEN_EXISTING, 0, nullptr));
    arrived_ = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    request_.hEvent = arrived_.get();
    start_next_read();
  }
  OutputPipe(const OutputPipe&) = delete;
  OutputPipe& operator=(const OutputPipe&) = delete;
  ~OutputPipe() {
    // Cancel the pending read and wait for it, as Windows must not write to a freed buffer.
    DWORD count = 0;
    if (is_open_) CancelIoEx(reading_.get(), &request_);
    if (is_open_) GetOverlappedResult(reading_.get(), &request_, &count, TRUE);
  }

  /// Gives up the pipe's writing end, which the child is to inherit.
  [[nodiscard]] native::OwnedHandle take_childs_end() { return std::move(writing_); }
  [[nodiscard]] bool is_open() const { return is_open_; }
  /// Returns the event that is signalled when `read_some` has data or the pipe has closed.
  [[nodiscard]] HANDLE event() const { return arrived_.get(); }

  /// Appends any data that has arrived to `text`, without waiting.
  void read_some(std::string& text) {
    DWORD count = 0;
    if (!is_open_) return;
    if (GetOverlappedResult(reading_.get(), &request_, &count, FALSE) == 0) {
      is_open_ = GetLastError() == ERROR_IO_INCOMPLETE;
      return;
    }
    text.append(buffer_.data(), count);
    start_next_read();
  }

 private:
  void start_next_read() {
    is_open_ = ReadFile(reading_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr,
                        &request_) != 0 ||
               GetLastError() == ERROR_IO_PENDING;
  }

  native::OwnedHandle reading_{nullptr, CloseHandle};
  native::OwnedHandle writing_{nullptr, CloseHandle};
  native::OwnedHandle arrived_{nullptr, CloseHandle};
  OVERLAPPED request_{};
  std::array<char, 16384> buffer_{};
  bool is_open_ = false;
};

std::optional<Path> find_program(const std::string& name) {
  // Add ".exe" explicitly. An engine's name often has a version with dots, which Windows would take
  // for an extension.
  for (const char* const ending : {".exe", ""}) {
    const std::wstring wide = native::to_utf16(replaced(name, "/", "\\") + ending);
    const std::wstring found = native::string_from_api([&](wchar_t* buffer, DWORD size) {
      return SearchPathW(nullptr, wide.c_str(), nullptr, size, buffer, nullptr);
    });
    if (!found.empty()) return native::to_utf8(found);
  }
  return std::nullopt;
}

std::vector<Path> program_folders() {
  std::wstring own(UNICODE_STRING_MAX_CHARS, L'\0');
  own.resize(GetModuleFileNameW(nullptr, own.data(), static_cast<DWORD>(own.size())));
  std::vector<Path> folders{Path(native::to_utf8(own)).parent()};
  const std::string list = replaced(environment_variable("PATH"), "\"", "");
  for (std::size_t at = 0, end = 0; at < list.size(); at = end + 1) {
    end = std::min(list.find(';', at), list.size());
    const std::string folder = list.substr(at, end - at);
    if (folder.find(":\\") == 1 || folder.starts_with("\\\\")) folders.emplace_back(folder);
  }
  return folders;
}

struct ChildProcess::Native {
  Pipe input = open_pipe();
  OutputPipe output;
  OutputPipe errors;
  native::OwnedHandle job = make_job();
  native::OwnedHandle process{nullptr, CloseHandle};
};

ChildProcess::ChildProcess(const Path& program, const Path& folder)
    : native_(std::make_unique<Native>()) {
  if (is_batch_file(program))
    throw std::system_error(std::make_error_code(std::errc::executable_format_error));
  Native& own = *native_;
  DWORD mode = PIPE_NOWAIT;
  SetNamedPipeHandleState(own.input.writing.get(), &mode, nullptr, nullptr);
  const native::OwnedHandle output = own.output.take_childs_end();
  const native::OwnedHandle errors = own.errors.take_childs_end();
  const PROCESS_INFORMATION started =
      start_suspended(program, folder, {own.input.reading.get(), output.get(), errors.get()});
  own.process.reset(started.hProcess);
  const native::OwnedHandle thread(started.hThread, CloseHandle);
  if (AssignProcessToJobObject(own.job.get(), started.hProcess) == 0) {
    const std::error_code error = native::last_error();
    TerminateProcess(started.hProcess, 1);
    throw std::system_error(error);
  }
  ResumeThread(started.hThread);
}

ChildProcess::~ChildProcess() {
  constexpr DWORD kExitTimeoutMs = 5000;
  TerminateJobObject(native_->job.get(), 1);
  WaitForSingleObject(native_->process.get(), kExitTimeoutMs);
}

bool ChildProcess::write(std::string_view bytes) {
  DWORD count = 0;
  return WriteFile(native_->input.writing.get(), bytes.data(), static_cast<DWORD>(bytes.size()),
                   &count, nullptr) != 0 &&
         count == bytes.size();
}

bool ChildProcess::read(std::string& output, std::string& errors, std::chrono::milliseconds wait) {
  Native& own = *native_;
  const std::array events{own.output.event(), own.errors.event()};
  if (own.output.is_open())
    WaitForMultipleObjects(own.errors.is_open() ? 2 : 1, events.data(), FALSE,
                           static_cast<DWORD>(wait.count()));
  own.output.read_some(output);
  own.errors.read_some(errors);
  // When the child has ended, read once more, as its last error message may come in several pieces.
  if (!own.output.is_open()) own.errors.read_some(errors);
  return own.output.is_open();
}

}  // namespace xiangqi
