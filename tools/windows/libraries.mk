# Compiles the libraries that tools/windows/libraries has fetched.
TARGET := x86_64-w64-mingw32
CC := $(TARGET)-gcc-posix
CXX := $(TARGET)-g++-posix
AR := $(TARGET)-ar
FLAGS := -O1
GTEST := /usr/src/googletest/googletest
ARCHIVE := filter_fork_windows $(addprefix archive_,windows cmdline read_support_filter_program \
  write write_set_format_raw write_set_options $(addprefix write_add_filter_,bzip2 gzip xz zstd))

all: prefix/lib/libgtest.a prefix/lib/libgtest_main.a prefix/lib/thread_exit.o
include $(HERE)/../cross/libraries.mk

objects/gtest.o: $(GTEST)/src/gtest-all.cc
	$(CXX) $(FLAGS) -O0 -std=c++20 -I$(GTEST) -c $< -o $@
objects/gtest_main.o: $(GTEST)/src/gtest_main.cc
	$(CXX) $(FLAGS) -O0 -std=c++20 -c $< -o $@
prefix/lib/thread_exit.o: $(HERE)/thread_exit.c
	$(CC) $(FLAGS) -c $< -o $@
