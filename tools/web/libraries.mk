# Compiles the libraries that tools/web/libraries has fetched. Of the compressors, only what unpacks,
# and zlib's deflate for PNG.
CC := emcc
CXX := em++ -fwasm-exceptions
AR := emar
FLAGS := -O2

XZ := sources/xz-utils/src
XZ_SOURCES := $(addprefix check/,check crc32_fast crc32_table crc64_fast crc64_table sha256) \
  $(addprefix common/,alone_decoder block_decoder block_header_decoder block_util common filter_common \
    filter_decoder filter_flags_decoder index_hash stream_decoder stream_flags_common stream_flags_decoder \
    vli_decoder vli_size) \
  delta/delta_common delta/delta_decoder lz/lz_decoder lzma/lzma_decoder lzma/lzma2_decoder \
  $(addprefix simple/,arm arm64 armthumb ia64 powerpc simple_coder simple_decoder sparc x86)
XZ_FLAGS := $(addprefix -I$(XZ)/,common $(addprefix liblzma/,api check common delta lz lzma rangecoder simple)) \
  $(addprefix -DHAVE_,STDBOOL_H STDINT_H INTTYPES_H LIMITS_H STRING_H DECODERS $(addprefix CHECK_,CRC32 CRC64 SHA256) \
    $(addprefix DECODER_,LZMA1 LZMA2 DELTA ARM ARM64 ARMTHUMB IA64 POWERPC SPARC X86))
ZSTD_SOURCES := $(addprefix common/,entropy_common error_private fse_decompress xxhash zstd_common) \
  $(addprefix decompress/,huf_decompress zstd_ddict zstd_decompress zstd_decompress_block)

include $(HERE)/../cross/libraries.mk
all: prefix/lib/libz.a

prefix/lib/libz.a: $(patsubst %,objects/zlib/%.o,adler32 crc32 deflate inffast inflate inftrees trees uncompr zutil)
	$(AR) rcs $@ $^
# Only libarchive calls these, so they go in with it.
prefix/lib/libarchive.a: $(XZ_SOURCES:%=objects/xz-utils/src/liblzma/%.o) $(ZSTD_SOURCES:%=objects/libzstd/lib/%.o) \
  $(patsubst %,objects/bzip2/%.o,blocksort bzlib compress crctable decompress huffman randtable)

# libpng reports errors by longjmp, which must work in the same way as our exceptions.
objects/png%o: FLAGS += -sSUPPORT_LONGJMP=wasm
objects/xz-utils/%.o: FLAGS += $(XZ_FLAGS)
objects/libzstd/%.o: FLAGS += -DZSTD_TRACE=0
objects/%.o: sources/%.c
	mkdir -p $(@D)
	$(CC) $(FLAGS) -c $< -o $@
