# xiangqi_add_glyphs(TARGET)
#
# Compiles the outlines of the characters that a board shows into the target, so that a picture needs
# no font and looks the same everywhere. The font is WenQuanYi Micro Hei: it is small, and has both
# scripts of Chinese as well as Latin letters. It is read on the machine that builds, so
# cross-compiling works.
function(xiangqi_add_glyphs target)
  find_file(XIANGQI_FONT wqy-microhei.ttc PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts
    PATH_SUFFIXES truetype/wqy wqy-microhei wqy-microhei-fonts wenquanyi/wqy-microhei
    NO_CMAKE_FIND_ROOT_PATH DOC "The font WenQuanYi Micro Hei")
  if(NOT XIANGQI_FONT)
    message(FATAL_ERROR "Pictures need the font file wqy-microhei.ttc (the Debian package fonts-wqy-microhei). "
      "If it is installed, set XIANGQI_FONT.")
  endif()
  find_path(XIANGQI_STB_INCLUDE stb_truetype.h PATH_SUFFIXES stb REQUIRED DOC "The folder of stb's headers")
  find_program(XIANGQI_HOST_CXX NAMES c++ g++ clang++ NO_CMAKE_FIND_ROOT_PATH REQUIRED DOC "A compiler for this machine")

  set(tool ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../glyphs/extract_glyphs.cpp)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/generated)
  add_custom_command(OUTPUT generated/glyphs.cpp
    COMMAND ${XIANGQI_HOST_CXX} -std=c++17 -isystem ${XIANGQI_STB_INCLUDE} ${tool} -o extract_glyphs
    COMMAND ./extract_glyphs ${XIANGQI_FONT} generated/glyphs.cpp
    DEPENDS ${tool} ${XIANGQI_FONT} VERBATIM)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated/glyphs.cpp)
  target_include_directories(${target} SYSTEM PRIVATE ${XIANGQI_STB_INCLUDE})
endfunction()
