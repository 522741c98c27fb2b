#pragma once

// zlib-ng is fast because of instructions that a browser lacks. The page has zlib, under its names.
#define ZLIB_CONST
#include <zlib.h>

#define zng_adler32 adler32
#define zng_adler32_combine adler32_combine
#define zng_compress compress
#define zng_compress2 compress2
#define zng_compressBound compressBound
#define zng_crc32 crc32
#define zng_crc32_z crc32_z
#define zng_deflate deflate
#define zng_deflateBound deflateBound
#define zng_deflateEnd deflateEnd
#define zng_deflateInit2 deflateInit2
#define zng_deflateSetDictionary deflateSetDictionary
#define zng_inflate inflate
#define zng_inflateEnd inflateEnd
#define zng_inflateInit2 inflateInit2
#define zng_inflateSetDictionary inflateSetDictionary
#define zng_stream z_stream
#define zng_uncompress uncompress
