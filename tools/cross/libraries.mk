# Compiles the libraries that every target needs. Their own builds would spend minutes on finding
# out about the compiler, and on parts that we never call. The file that includes this one sets
# CC, CXX, AR and FLAGS, and in ARCHIVE the further sources of libarchive that it needs.
FLAGS += -w -DNDEBUG -Iprefix/include

ARCHIVE += $(addprefix archive_,acl blake2s_ref blake2sp_ref check_magic cryptor entry entry_sparse entry_xattr \
  hmac options ppmd7 ppmd8 random rb read read_add_passphrase read_open_memory string string_sprintf util virtual \
  $(addprefix read_support_filter_,bzip2 xz zstd) \
  $(addprefix read_support_format_,7zip empty rar rar5 raw tar zip))
PNG := png $(addprefix png,error get mem read rio rtran rutil set trans wio write wtran wutil)

all: $(patsubst %,prefix/lib/lib%.a,pugixml fmt archive utf8proc xxhash png gif)

prefix/lib/libarchive.a: $(ARCHIVE:%=objects/%.o)
	$(AR) rcs $@ $^
prefix/lib/libpng.a: $(PNG:%=objects/%.o)
	$(AR) rcs $@ $^
prefix/lib/libgif.a: $(patsubst %,objects/%.o,egif_lib gif_err gif_hash gifalloc openbsd-reallocarray)
	$(AR) rcs $@ $^
prefix/lib/lib%.a: objects/%.o
	$(AR) rcs $@ $^

objects/%.o: sources/libarchive/libarchive/%.c
	$(CC) $(FLAGS) -DLIBARCHIVE_STATIC '-DPLATFORM_CONFIG_H="$(HERE)/libarchive_config.h"' -c $< -o $@
objects/%.o: sources/libpng1.6/%.c
	$(CC) $(FLAGS) -c $< -o $@
objects/%.o: sources/giflib/%.c
	$(CC) $(FLAGS) -c $< -o $@
objects/fmt.o: sources/fmtlib/src/format.cc
	$(CXX) $(FLAGS) -std=c++20 -c $< -o $@
objects/pugixml.o: sources/pugixml/src/pugixml.cpp
	$(CXX) $(FLAGS) -DPUGIXML_NO_XPATH -c $< -o $@
objects/utf8proc.o: sources/utf8proc/utf8proc.c
	$(CC) $(FLAGS) -DUTF8PROC_STATIC -c $< -o $@
objects/xxhash.o: prefix/include/xxhash.h
	$(CC) $(FLAGS) -DXXH_STATIC_LINKING_ONLY -DXXH_IMPLEMENTATION -x c -c $< -o $@
