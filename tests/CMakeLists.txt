find_package(ZLIB REQUIRED)
if(XIANGQI_FUZZERS)
  add_subdirectory(fuzz)
endif()
if(NOT XIANGQI_TESTS)
  return()
endif()
if(WIN32)
  add_subdirectory(windows)
  return()
endif()

find_package(GTest REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp lib/*.cpp tools/*.cpp conformance/*.cpp)
add_executable(xiangqi_tests ${sources})
add_dependencies(xiangqi_tests xiangqi_program)
xiangqi_compile(xiangqi_tests NO_WARNINGS OPTIMIZE 1)
# The small folders of lib/ are compiled together, as each would spend its time on GoogleTest's headers.
list(FILTER sources INCLUDE REGEX "/tests/lib/")
list(FILTER sources EXCLUDE REGEX "/tests/lib/formats/")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP lib)
target_include_directories(xiangqi_tests PRIVATE .)
set(sanitized 0)
if(XIANGQI_SANITIZERS)
  set(sanitized 1)
endif()
target_compile_definitions(xiangqi_tests PRIVATE
  XIANGQI_SOURCE_DIR="${PROJECT_SOURCE_DIR}" XIANGQI_BINARY_DIR="${PROJECT_BINARY_DIR}"
  XIANGQI_SANITIZED=${sanitized})
target_link_libraries(xiangqi_tests PRIVATE xiangqi_private GTest::gtest_main ZLIB::ZLIB)

include(GoogleTest)
gtest_discover_tests(xiangqi_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900)

# compatibility/ is never edited, and asks for the compiler's flags by this name.
function(xiangqi_warn target)
  xiangqi_compile(${target})
endfunction()
add_subdirectory(compatibility)
add_subdirectory(manual)
add_test(NAME Translations.complete COMMAND ${PROJECT_SOURCE_DIR}/tools/translations check)

if(XIANGQI_INSTALL)
  foreach(way prefix fetch deb)
    add_test(NAME Install.${way}
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/check ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    set_tests_properties(Install.${way} PROPERTIES SKIP_RETURN_CODE 77 RESOURCE_LOCK install)
  endforeach()
endif()
