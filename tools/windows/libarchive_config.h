/* What libarchive's configure script would find for mingw-w64. */
#include "../cross/libarchive_config.h"
#define _WIN32_WINNT 0x0601
#define WINVER 0x0601
#define SIZEOF_WCHAR_T 2
#define uid_t short
#define gid_t short
#define id_t short
#define HAVE_DIRECT_H 1
#define HAVE_IO_H 1
#define HAVE_PROCESS_H 1
#define HAVE_SYS_UTIME_H 1
#define HAVE_WINCRYPT_H 1
#define HAVE_WINDOWS_H 1
#define HAVE__GET_TIMEZONE 1

/* libarchive gives members' names in the code page of the C locale, which on Windows cannot be
 * UTF-8. These make it behave as it does on Linux under C.UTF-8: a name that the archive declares
 * as Unicode comes in UTF-8, and any other keeps its bytes, for us to find their encoding. */
#define WIN32_LEAN_AND_MEAN
#include <locale.h>
#include <windows.h>
#define setlocale(category, name) ((char*)"Any.65001")
#define GetOEMCP() CP_UTF8
#define MultiByteToWideChar(page, flags, ...) \
  MultiByteToWideChar(page, (page) == CP_UTF8 ? MB_ERR_INVALID_CHARS : (flags), __VA_ARGS__)
