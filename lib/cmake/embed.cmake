# xiangqi_embed(TARGET HEADER NAME FILE [NAME FILE]...)
#
# Compiles files into the target. HEADER declares each NAME as an extern std::string_view.
function(xiangqi_embed target header)
  set(definitions "")
  while(ARGN)
    list(POP_FRONT ARGN name file)
    cmake_path(ABSOLUTE_PATH file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    # The file becomes an array of bytes, as compilers limit the length of a string literal and differ on its encoding.
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND definitions "static constexpr char ${name}Bytes[] = {\n${bytes}};\n"
      "constinit const std::string_view xiangqi::${name}{${name}Bytes, sizeof ${name}Bytes};\n")
  endwhile()
  cmake_path(GET header STEM stem)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/embedded_${stem}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
// Made by embed.cmake.
#include "@header@"

@definitions@]])
  target_sources(${target} PRIVATE ${source})
endfunction()
