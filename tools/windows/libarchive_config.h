/* What libarchive's configure script would find for mingw-w64 with zlib, liblzma, zstd and bzip2. */
#define __LIBARCHIVE_CONFIG_H_INCLUDED 1
#define _WIN32_WINNT 0x0601
#define WINVER 0x0601
#define SIZEOF_WCHAR_T 2
#define ICONV_CONST
#define uid_t short
#define gid_t short
#define id_t short
#define HAVE_BZLIB_H 1
#define HAVE_CTYPE_H 1
#define HAVE_DIRECT_H 1
#define HAVE_ERRNO_H 1
#define HAVE_FCNTL_H 1
#define HAVE_INTTYPES_H 1
#define HAVE_IO_H 1
#define HAVE_LIMITS_H 1
#define HAVE_LOCALE_H 1
#define HAVE_LZMA_H 1
#define HAVE_PROCESS_H 1
#define HAVE_SIGNAL_H 1
#define HAVE_STDARG_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDLIB_H 1
#define HAVE_STRING_H 1
#define HAVE_SYS_STAT_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_SYS_UTIME_H 1
#define HAVE_TIME_H 1
#define HAVE_UNISTD_H 1
#define HAVE_WCHAR_H 1
#define HAVE_WCTYPE_H 1
#define HAVE_WINCRYPT_H 1
#define HAVE_WINDOWS_H 1
#define HAVE_ZLIB_H 1
#define HAVE_ZSTD_H 1
#define HAVE_LIBBZ2 1
#define HAVE_LIBLZMA 1
#define HAVE_LIBZ 1
#define HAVE_LIBZSTD 1
#define HAVE_LIBZSTD_COMPRESSOR 1
#define HAVE_DECL_INT32_MAX 1
#define HAVE_DECL_INT32_MIN 1
#define HAVE_DECL_INT64_MAX 1
#define HAVE_DECL_INT64_MIN 1
#define HAVE_DECL_INTMAX_MAX 1
#define HAVE_DECL_INTMAX_MIN 1
#define HAVE_DECL_SIZE_MAX 1
#define HAVE_DECL_SSIZE_MAX 1
#define HAVE_DECL_UINT32_MAX 1
#define HAVE_DECL_UINT64_MAX 1
#define HAVE_DECL_UINTMAX_MAX 1
#define HAVE_EILSEQ 1
#define HAVE_INTMAX_T 1
#define HAVE_UINTMAX_T 1
#define HAVE_LONG_LONG_INT 1
#define HAVE_UNSIGNED_LONG_LONG 1
#define HAVE_WCHAR_T 1
#define HAVE_MBRTOWC 1
#define HAVE_MEMMOVE 1
#define HAVE_SETLOCALE 1
#define HAVE_STRCHR 1
#define HAVE_STRDUP 1
#define HAVE_STRERROR 1
#define HAVE_STRRCHR 1
#define HAVE_WCRTOMB 1
#define HAVE_WCSCMP 1
#define HAVE_WCSCPY 1
#define HAVE_WCSLEN 1
#define HAVE_WCTOMB 1
#define HAVE_WMEMCMP 1
#define HAVE_WMEMCPY 1
#define HAVE_WMEMMOVE 1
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
