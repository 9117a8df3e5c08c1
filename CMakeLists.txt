cmake_minimum_required(VERSION 3.22)
project(xiangqi VERSION 0.1.0 DESCRIPTION "Validate, replay, convert and draw Chinese-chess game records" LANGUAGES C CXX)

option(XIANGQI_PROGRAM "Build the xiangqi program" ${PROJECT_IS_TOP_LEVEL})
option(XIANGQI_INSTALL "Generate install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(XIANGQI_TESTS "Build the tests" OFF)
option(XIANGQI_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(XIANGQI_WERROR "Treat warnings as errors" OFF)
set(XIANGQI_SANITIZERS "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
endif()

if(XIANGQI_SANITIZERS)
  add_compile_options(-fsanitize=${XIANGQI_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${XIANGQI_SANITIZERS})
endif()

function(xiangqi_warn target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    $<$<BOOL:${XIANGQI_WERROR}>:-Werror>)
  # GCC 12 sees overlapping copies in correct uses of std::string (its bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

include(GNUInstallDirs)
add_subdirectory(lib)
if(XIANGQI_PROGRAM)
  add_subdirectory(tools)
endif()
if(XIANGQI_TESTS OR XIANGQI_FUZZERS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(XIANGQI_INSTALL AND XIANGQI_PROGRAM)
  include(tools/packaging.cmake)
endif()
