#include "platform/child_process.hpp"

#include <algorithm>
#include <array>
#include <system_error>
#include <vector>

#include "platform/windows/native.hpp"
#include "text/strings.hpp"

namespace xiangqi {

struct Pipe {
  native::OwnedHandle reading{nullptr, CloseHandle};
  native::OwnedHandle writing{nullptr, CloseHandle};
};

namespace {

void require(BOOL succeeded) {
  if (succeeded == 0) throw std::system_error(native::last_error());
}

Pipe open_pipe() {
  constexpr DWORD kBytes = 1U << 16U;
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  require(CreatePipe(&reading, &writing, nullptr, kBytes));
  return {{reading, CloseHandle}, {writing, CloseHandle}};
}

/// Takes what is there without waiting, as such a pipe cannot be waited on. False at its end.
bool read_some(HANDLE pipe, std::string& text) {
  DWORD count = 0;
  if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) == 0) return false;
  if (count == 0) return true;
  const std::size_t had = text.size();
  text.resize(had + count);
  const bool succeeded = ReadFile(pipe, &text[had], count, &count, nullptr) != 0;
  text.resize(succeeded ? had + count : had);
  return succeeded;
}

/// Windows would hand such a file to cmd.exe. It disregards dots and spaces at the end of a name.
bool is_batch_file(const Path& program) {
  std::string name = lower_case(program.name());
  name.erase(name.find_last_not_of(". ") + 1);
  return name.ends_with(".bat") || name.ends_with(".cmd");
}

/// Its processes are killed when its last handle closes, however this process ends.
native::OwnedHandle make_job() {
  native::OwnedHandle job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
  require(job ? TRUE : FALSE);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // The second keeps a crash from waiting for someone to close its dialogue.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  require(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits));
  return job;
}

/// The child inherits its three streams, and no other handle.
PROCESS_INFORMATION start_suspended(const Path& program, const Path& folder,
                                    std::array<HANDLE, 3> streams) {
  for (HANDLE stream : streams)
    require(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> storage(size);
  STARTUPINFOEXW startup{};
  startup.lpAttributeList =
      static_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(static_cast<void*>(storage.data()));
  require(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size));
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
      attributes(startup.lpAttributeList, DeleteProcThreadAttributeList);
  require(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                    streams.data(), sizeof streams, nullptr, nullptr));
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = streams[0];
  startup.StartupInfo.hStdOutput = streams[1];
  startup.StartupInfo.hStdError = streams[2];

  const std::wstring application = native::to_utf16(program.text());
  const std::wstring directory = native::to_utf16(folder.text());
  // A file's name has no quotation mark, so there is nothing to escape.
  std::wstring command_line = L'"' + application + L'"';
  PROCESS_INFORMATION started{};
  require(CreateProcessW(application.c_str(), command_line.data(), nullptr, nullptr, TRUE,
                         CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT,
                         nullptr, directory.empty() ? nullptr : directory.c_str(),
                         &startup.StartupInfo, &started));
  return started;
}

}  // namespace

std::optional<Path> find_program(const std::string& name) {
  // An engine's name often has a version with dots, which would pass for its extension.
  for (const char* const ending : {".exe", ""}) {
    const std::wstring wide = native::to_utf16(replaced(name, "/", "\\") + ending);
    const std::wstring found = native::text_from([&](wchar_t* buffer, DWORD size) {
      return SearchPathW(nullptr, wide.c_str(), nullptr, size, buffer, nullptr);
    });
    if (!found.empty()) return native::to_utf8(found);
  }
  return std::nullopt;
}

struct ChildProcess::Native {
  Pipe input = open_pipe();
  Pipe output = open_pipe();
  Pipe errors = open_pipe();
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
  const PROCESS_INFORMATION started = start_suspended(
      program, folder,
      {own.input.reading.get(), own.output.writing.get(), own.errors.writing.get()});
  own.process.reset(started.hProcess);
  const native::OwnedHandle thread(started.hThread, CloseHandle);
  if (AssignProcessToJobObject(own.job.get(), started.hProcess) == 0) {
    const std::error_code error = native::last_error();
    TerminateProcess(started.hProcess, 1);
    throw std::system_error(error);
  }
  ResumeThread(started.hThread);
  own.output.writing.reset();
  own.errors.writing.reset();
}

ChildProcess::~ChildProcess() {
  constexpr DWORD kMostMilliseconds = 5000;
  TerminateJobObject(native_->job.get(), 1);
  WaitForSingleObject(native_->process.get(), kMostMilliseconds);
}

bool ChildProcess::write(std::string_view bytes) {
  DWORD count = 0;
  return WriteFile(native_->input.writing.get(), bytes.data(), static_cast<DWORD>(bytes.size()),
                   &count, nullptr) != 0 &&
         count == bytes.size();
}

bool ChildProcess::read(std::string& output, std::string& errors, std::chrono::milliseconds wait) {
  const auto deadline = std::chrono::steady_clock::now() + wait;
  const std::size_t had = output.size() + errors.size();
  for (;;) {
    const bool open = read_some(native_->output.reading.get(), output);
    read_some(native_->errors.reading.get(), errors);
    if (!open || output.size() + errors.size() > had ||
        std::chrono::steady_clock::now() >= deadline)
      return open;
    Sleep(1);
  }
}

}  // namespace xiangqi
