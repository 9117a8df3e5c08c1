# Cross-compiles for WebAssembly, with what tools/web/libraries has put in XIANGQI_LIBRARIES.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES XIANGQI_LIBRARIES)
set(CMAKE_FIND_ROOT_PATH ${XIANGQI_LIBRARIES}/prefix)
file(GLOB emscripten ${XIANGQI_LIBRARIES}/emscripten/lib/emscripten-*)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
set(ENV{PKG_CONFIG_PATH} ${XIANGQI_LIBRARIES}/prefix/lib/pkgconfig)

# To link a trial would make emscripten compile system libraries that nothing else needs.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# Every browser that can unpack the module has both.
set(CMAKE_CXX_FLAGS_INIT "-fwasm-exceptions -msimd128")
