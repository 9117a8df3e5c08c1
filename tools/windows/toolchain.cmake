# Cross-compiles for 64-bit Windows, against what tools/windows/libraries has built in XIANGQI_PREFIX.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES XIANGQI_PREFIX)
set(CMAKE_FIND_ROOT_PATH ${XIANGQI_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} ${XIANGQI_PREFIX}/lib/pkgconfig)
set(ENV{PKG_CONFIG_PATH} "")
set(ZLIB_LIBRARY /usr/x86_64-w64-mingw32/lib/libz.a CACHE FILEPATH "zlib, without its DLL")

# A folder compiled as one file has more sections than a plain object holds.
set(CMAKE_CXX_FLAGS_INIT "-DLIBARCHIVE_STATIC -Wa,-mbig-obj")
# The stack of each thread is as large as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s -Wl,--stack,8388608")
# thread_exit.c, which says why, and what the static libarchive calls.
set(CMAKE_CXX_STANDARD_LIBRARIES "\"${XIANGQI_PREFIX}/lib/thread_exit.o\" \
\"${XIANGQI_PREFIX}/bin/liblzma.dll\" \"${XIANGQI_PREFIX}/bin/zstd.dll\" \
\"${XIANGQI_PREFIX}/bin/libbz2.dll\" -lz -ladvapi32" CACHE STRING "Libraries that every program links")
