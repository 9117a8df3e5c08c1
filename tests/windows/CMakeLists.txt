# The library's tests and those of platform/windows, as one program for Windows.
find_package(GTest REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../support/*.cpp ../lib/*.cpp)
add_executable(xiangqi_tests ${sources} platform_test.cpp)
xiangqi_compile(xiangqi_tests NO_WARNINGS OPTIMIZE 0)
# The tests are compiled as two unity files, one for each of two cores.
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP lib)
list(FILTER sources INCLUDE REGEX "/lib/formats/|/support/")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP formats)
target_include_directories(xiangqi_tests PRIVATE .. posix)
target_include_directories(xiangqi_tests SYSTEM PRIVATE ${XIANGQI_STB_INCLUDE})
target_compile_definitions(xiangqi_tests PRIVATE XIANGQI_SANITIZED=0)
set_property(SOURCE ../support/paths.cpp PROPERTY COMPILE_DEFINITIONS
  XIANGQI_SOURCE_DIR="${PROJECT_SOURCE_DIR}" XIANGQI_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(xiangqi_tests PRIVATE xiangqi_private GTest::gtest_main ZLIB::ZLIB)
