# Compiles the libraries that tools/linux/libraries has fetched.
TOOLS := conda/bin/x86_64-conda-linux-gnu
CC := $(TOOLS)-gcc
CXX := $(TOOLS)-g++
AR := $(TOOLS)-ar
FLAGS := -O2 -fPIC
ARCHIVE := $(addprefix archive_,write write_set_format_raw write_set_options $(addprefix write_add_filter_,bzip2 gzip xz zstd))

all: prefix/lib/libsimdjson.a
include $(HERE)/../cross/libraries.mk

objects/simdjson.o: sources/simdjson/src/simdjson.cpp
	$(CXX) $(FLAGS) -std=c++20 -Isources/simdjson/src -c $< -o $@
