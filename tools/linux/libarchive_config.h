/* What libarchive's configure script would find for glibc. */
#include "../cross/libarchive_config.h"
#define SIZEOF_WCHAR_T 4
#define HAVE_LANGINFO_H 1
#define HAVE_NL_LANGINFO 1
#define HAVE_SYS_SYSMACROS_H 1
#define MAJOR_IN_SYSMACROS 1
#define HAVE_TIMEGM 1
#define HAVE_SYS_TIME_H 1
#define HAVE_FCNTL 1
#define HAVE_LOCALTIME_R 1
#define HAVE_GMTIME_R 1
