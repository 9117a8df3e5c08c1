# The library, the program and the tests of tests/lib, cross-compiled. `run` configures this.
cmake_minimum_required(VERSION 3.22)
project(xiangqi_aarch64 LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
cmake_path(SET source_dir NORMALIZE ${PROJECT_SOURCE_DIR}/../..)

set(XIANGQI_PROGRAM ON CACHE BOOL "")
set(XIANGQI_WERROR ON CACHE BOOL "")
add_subdirectory(${source_dir} xiangqi)

find_package(GTest REQUIRED)
find_package(ZLIB REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_dir}/tests/support/*.cpp ${source_dir}/tests/lib/*.cpp)
add_executable(xiangqi_tests ${sources})
xiangqi_compile(xiangqi_tests NO_WARNINGS)
# The same units as in tests/CMakeLists.txt.
list(FILTER sources INCLUDE REGEX "/tests/lib/")
list(FILTER sources EXCLUDE REGEX "/tests/lib/formats/")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP lib)
target_include_directories(xiangqi_tests PRIVATE ${source_dir}/tests)
target_compile_definitions(xiangqi_tests PRIVATE XIANGQI_SANITIZED=0)
set_property(SOURCE ${source_dir}/tests/support/paths.cpp PROPERTY COMPILE_DEFINITIONS
  XIANGQI_SOURCE_DIR="${xiangqi_SOURCE_DIR}" XIANGQI_BINARY_DIR="${PROJECT_BINARY_DIR}/bin")
target_link_libraries(xiangqi_tests PRIVATE xiangqi_private GTest::gtest_main ZLIB::ZLIB)

# Some tests start the program from bash, which is this machine's own and cannot run it directly.
file(GENERATE OUTPUT bin/xiangqi
  CONTENT "#!/bin/sh\nexec qemu-aarch64 -L '${CMAKE_SYSROOT}' '$<TARGET_FILE:xiangqi_program>' \"$@\"\n"
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
