# Compiles the libraries that tools/windows/libraries has fetched. Their own builds would spend
# minutes on finding out about the compiler, and on parts that we never call.
TARGET := x86_64-w64-mingw32
CC := $(TARGET)-gcc-posix
CXX := $(TARGET)-g++-posix
FLAGS := -O1 -w -DNDEBUG -Iprefix/include
GTEST := /usr/src/googletest/googletest

ARCHIVE := acl blake2s_ref blake2sp_ref check_magic cryptor entry entry_sparse entry_xattr hmac options \
  ppmd7 ppmd8 random rb read read_add_passphrase read_open_memory string string_sprintf util virtual windows \
  write write_set_format_raw write_set_options cmdline \
  $(addprefix read_support_filter_,bzip2 program xz zstd) \
  $(addprefix read_support_format_,7zip empty rar rar5 raw tar zip) \
  $(addprefix write_add_filter_,bzip2 gzip xz zstd)

all: $(patsubst %,prefix/lib/lib%.a,gtest pugixml fmt archive utf8proc xxhash gtest_main) prefix/lib/thread_exit.o

prefix/lib/libarchive.a: $(ARCHIVE:%=objects/archive_%.o) objects/filter_fork_windows.o
	$(TARGET)-ar rcs $@ $^
prefix/lib/lib%.a: objects/%.o
	$(TARGET)-ar rcs $@ $^

objects/%.o: sources/libarchive/libarchive/%.c | objects
	$(CC) $(FLAGS) -DLIBARCHIVE_STATIC '-DPLATFORM_CONFIG_H="$(HERE)/libarchive_config.h"' -c $< -o $@
objects/fmt.o: sources/fmtlib/src/format.cc | objects
	$(CXX) $(FLAGS) -std=c++20 -c $< -o $@
objects/pugixml.o: sources/pugixml/src/pugixml.cpp | objects
	$(CXX) $(FLAGS) -DPUGIXML_NO_XPATH -c $< -o $@
objects/utf8proc.o: sources/utf8proc/utf8proc.c | objects
	$(CC) $(FLAGS) -DUTF8PROC_STATIC -c $< -o $@
objects/xxhash.o: prefix/include/xxhash.h | objects
	$(CC) $(FLAGS) -DXXH_STATIC_LINKING_ONLY -DXXH_IMPLEMENTATION -x c -c $< -o $@
objects/gtest.o: $(GTEST)/src/gtest-all.cc | objects
	$(CXX) $(FLAGS) -O0 -std=c++20 -I$(GTEST) -c $< -o $@
objects/gtest_main.o: $(GTEST)/src/gtest_main.cc | objects
	$(CXX) $(FLAGS) -O0 -std=c++20 -c $< -o $@
prefix/lib/thread_exit.o: $(HERE)/thread_exit.c
	$(CC) $(FLAGS) -c $< -o $@
objects:
	mkdir $@
