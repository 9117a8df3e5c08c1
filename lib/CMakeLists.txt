include(cmake/dependencies.cmake)
find_package(nlohmann_json 3.10 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)

add_library(xiangqi STATIC ${sources})
add_library(xiangqi::xiangqi ALIAS xiangqi)
xiangqi_compile(xiangqi FUZZED)
set_target_properties(xiangqi PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_features(xiangqi PUBLIC cxx_std_20)
target_include_directories(xiangqi
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src)
target_compile_definitions(xiangqi PRIVATE ZLIB_CONST XIANGQI_VERSION="${PROJECT_VERSION}")
target_link_libraries(xiangqi PRIVATE
  Threads::Threads Iconv::Iconv ZLIB::ZLIB LibArchive::LibArchive fmt::fmt pugixml::pugixml
  PkgConfig::xiangqi_utf8proc PkgConfig::xiangqi_xxhash $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# The private headers, for the program and the tests.
add_library(xiangqi_private INTERFACE)
target_include_directories(xiangqi_private INTERFACE src)
target_link_libraries(xiangqi_private INTERFACE xiangqi fmt::fmt Threads::Threads)

include(cmake/character_variants.cmake)
xiangqi_add_character_variants(xiangqi)

if(XIANGQI_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/xiangqi)
  write_basic_package_version_file(xiangqi-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(TARGETS xiangqi EXPORT xiangqi-targets)
  install(DIRECTORY include/ TYPE INCLUDE)
  install(EXPORT xiangqi-targets NAMESPACE xiangqi:: DESTINATION ${package_dir})
  install(FILES cmake/xiangqi-config.cmake cmake/dependencies.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/xiangqi-config-version.cmake DESTINATION ${package_dir})
endif()
