include(CheckCXXCompilerFlag)

# xiangqi_compile(TARGET [NO_WARNINGS] [FUZZED | FUZZER | WASM_MODULE] [OPTIMIZE LEVEL])
#
# Sets how one of our targets is compiled. No other file names a compiler's flags.
#   FUZZED    library code, which reports its coverage to libFuzzer in a build with XIANGQI_FUZZERS
#   FUZZER    a program that gets its main function from libFuzzer
#   WASM_MODULE  functions for JavaScript to call, with no main function
#   OPTIMIZE  0 or 1, for tests that would take longer to optimise than to run
function(xiangqi_compile target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "NO_WARNINGS;FUZZED;FUZZER;WASM_MODULE" "OPTIMIZE" "")

  # Each folder is compiled as one file, which takes a third of the time. -DCMAKE_UNITY_BUILD=OFF
  # makes rebuilding after a small change quicker.
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE folder)
    cmake_path(GET folder PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()

  if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    return()
  endif()
  # Objects hold no path of the checkout, so they are the same wherever it lies.
  set(compile "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
  set(link "")
  if(NOT arg_NO_WARNINGS)
    list(APPEND compile -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
      -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough $<$<BOOL:${XIANGQI_WERROR}>:-Werror>)
    # GCC 12 sees overlapping copies in correct uses of std::string (its bug 105329).
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
      list(APPEND compile -Wno-restrict)
    endif()
  endif()
  if(XIANGQI_ASSERTS)
    list(APPEND compile -UNDEBUG)
    # With its own asserts on, fmt 9 makes GCC see an overflow in a copy of at most four bytes.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
      list(APPEND compile -Wno-stringop-overflow)
    endif()
  endif()
  if(EMSCRIPTEN)
    list(APPEND compile "SHELL:-include \"${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../wasm/pointer_iterators.hpp\"")
    # A few 64-bit numbers that are known to be small are used as sizes.
    list(APPEND compile -Wno-shorten-64-to-32 -Wno-c++11-narrowing)
  endif()
  if(XIANGQI_SANITIZERS)
    list(APPEND compile -fsanitize=${XIANGQI_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    list(APPEND link -fsanitize=${XIANGQI_SANITIZERS})
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
  endif()
  # Intel's processors from Skylake to Cascade Lake keep no decoded code for a jump that touches a
  # 32-byte boundary. Padding makes `validate` a twentieth quicker on them.
  if(arg_FUZZED AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(pad_jumps -Wa,-mbranches-within-32B-boundaries)
    check_cxx_compiler_flag(${pad_jumps} XIANGQI_CAN_PAD_JUMPS)
    if(XIANGQI_CAN_PAD_JUMPS)
      list(APPEND compile ${pad_jumps})
    endif()
  endif()
  if(arg_FUZZER)
    list(APPEND compile -fsanitize=fuzzer)
    list(APPEND link -fsanitize=fuzzer)
  elseif(arg_FUZZED AND XIANGQI_FUZZERS AND NOT XIANGQI_QUICK_BUILD)
    list(APPEND compile -fsanitize=fuzzer-no-link)
  endif()
  if(arg_WASM_MODULE)
    # The stack is as large as on Linux. Memory ends at 2 GB, so that no address is negative. The
    # script is the same for pages, workers and node, as it is handed its WebAssembly and loads nothing.
    # conda-forge's binaryen is a little older than emscripten expects.
    list(APPEND link --no-entry -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sMODULARIZE -sENVIRONMENT=web
      -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8
      -sAUTO_NATIVE_LIBRARIES=0 -Wno-version-check)
  endif()
  if(DEFINED arg_OPTIMIZE)
    list(APPEND compile -O${arg_OPTIMIZE})
  endif()
  target_compile_options(${target} PRIVATE ${compile})
  target_link_options(${target} PRIVATE ${link})
endfunction()
