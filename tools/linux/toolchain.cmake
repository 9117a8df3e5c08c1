# Compiles for any x86-64 Linux with glibc 2.28, with what tools/linux/libraries has put in XIANGQI_LIBRARIES.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES XIANGQI_LIBRARIES)
set(CMAKE_C_COMPILER ${XIANGQI_LIBRARIES}/conda/bin/x86_64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER ${XIANGQI_LIBRARIES}/conda/bin/x86_64-conda-linux-gnu-g++)

set(xiangqi_prefix ${XIANGQI_LIBRARIES}/prefix)
list(PREPEND CMAKE_PREFIX_PATH ${xiangqi_prefix})
set(ENV{PKG_CONFIG_LIBDIR} ${xiangqi_prefix}/lib/pkgconfig)
set(ENV{PKG_CONFIG_PATH} "")
set(Iconv_LIBRARY ${xiangqi_prefix}/lib/libiconv.so.2 CACHE FILEPATH "GNU libiconv, in place of glibc's")

# Assertions and the like hold no path of the machine that builds.
set(CMAKE_CXX_FLAGS_INIT "\"-ffile-prefix-map=${XIANGQI_LIBRARIES}/=\"")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc -s")
# Python's module hides its libraries, so that they cannot clash with another module's copies. It shares
# libgcc with glibc, as a copy of its own aborts when Python ends a daemon thread.
set(CMAKE_MODULE_LINKER_FLAGS_INIT "-static-libstdc++ -s -Wl,--exclude-libs,ALL")
# What the static libarchive calls.
set(CMAKE_CXX_STANDARD_LIBRARIES "-L\"${xiangqi_prefix}/lib\" -l:liblzma.a -l:libzstd.a -l:libbz2.a -l:libz.a -pthread"
  CACHE STRING "Libraries that every program links")
