# Builds the parts of each library that the page uses, from the sources that fetch.sh put in SOURCES.
# TOOLS is the prefix of environment.yml, which has the fonts and the libraries that are only headers.
#
# The libraries' own builds spend minutes on asking the compiler what it has. With one target and
# one compiler, the answers are written here.
cmake_minimum_required(VERSION 3.29)
project(hitbox_web_libraries LANGUAGES C CXX)

add_compile_options(-Oz -w -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -ffp-contract=off
  -ffile-prefix-map=${SOURCES}/=)
add_compile_definitions(NDEBUG)
set(headers "${PROJECT_BINARY_DIR}/include")
include_directories("${headers}")

# Builds the files that match SOURCES, less those that match the expression WITHOUT, and publishes
# HEADERS. Both are relative to `folder`. CONFIG becomes the library's config.h.
function(library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 its "" "WITHOUT" "SOURCES;HEADERS;CONFIG")
  set(folder "${SOURCES}/${folder}")
  list(TRANSFORM its_SOURCES PREPEND "${folder}/")
  list(TRANSFORM its_HEADERS PREPEND "${folder}/")
  file(GLOB sources ${its_SOURCES})
  if(its_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "(${its_WITHOUT})[^/]*$")
  endif()
  file(COPY ${its_HEADERS} DESTINATION "${headers}")
  write_definitions("${PROJECT_BINARY_DIR}/${name}/config.h" ${its_CONFIG})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} BEFORE PRIVATE "${PROJECT_BINARY_DIR}/${name}" "${folder}")
  target_compile_definitions(${name} PRIVATE HAVE_CONFIG_H)
  install(TARGETS ${name})
endfunction()

# Writes a header that defines each NAME as 1, and each NAME=VALUE as that value.
function(write_definitions path)
  list(TRANSFORM ARGN REPLACE "^[^=]+$" "\\0=1")
  list(TRANSFORM ARGN REPLACE "^([^=]+)=(.*)" "#define \\1 \\2\n")
  string(JOIN "" text ${ARGN})
  file(CONFIGURE OUTPUT "${path}" CONTENT "#pragma once\n${text}")
endfunction()

# Sets <prefix>_MAJOR, _MINOR and _MICRO, and <prefix> itself, to a source package's version.
function(read_version package prefix)
  file(STRINGS "${SOURCES}/${package}/debian/changelog" heading LIMIT_COUNT 1)
  string(REGEX MATCH "([0-9]+)\\.([0-9]+)\\.([0-9]+)" version "${heading}")
  set(${prefix} ${version} PARENT_SCOPE)
  set(${prefix}_MAJOR ${CMAKE_MATCH_1} PARENT_SCOPE)
  set(${prefix}_MINOR ${CMAKE_MATCH_2} PARENT_SCOPE)
  set(${prefix}_MICRO ${CMAKE_MATCH_3} PARENT_SCOPE)
endfunction()

library(z zlib SOURCES *.c WITHOUT "gz|infback" HEADERS zlib.h zconf.h)
target_compile_options(z PRIVATE -O2 -DZ_HAVE_UNISTD_H)  # Offsets then have 64 bits, as C++ sees them.

library(gif giflib SOURCES egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c
  HEADERS gif_lib.h)

configure_file("${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt" "${headers}/pnglibconf.h" COPYONLY)
library(png libpng1.6 SOURCES png*.c WITHOUT "pngtest" HEADERS png.h pngconf.h)

# libzip reads from memory, and only what is stored or deflated.
block()
  read_version(libzip libzip_VERSION)
  set(libzip_VERSION_PATCH ${libzip_VERSION_MICRO})
  set(ZIP_STATIC ON)
  set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
  foreach(bits 8 16 32 64)
    set(ZIP_INT${bits}_T int${bits}_t)
    set(ZIP_UINT${bits}_T uint${bits}_t)
  endforeach()
  configure_file("${SOURCES}/libzip/zipconf.h.in" "${headers}/zipconf.h")
  library(zip libzip/lib SOURCES *.c HEADERS zip.h
    WITHOUT "win32|uwp|winzip|crypto|bzip2|_xz|zstd|stdio|fdopen"
    CONFIG SIZEOF_OFF_T=8 SIZEOF_SIZE_T=4 HAVE_FSEEKO HAVE_FTELLO HAVE_LOCALTIME_R HAVE_SNPRINTF
      HAVE_STDBOOL_H HAVE_STRCASECMP HAVE_STRDUP HAVE_STRINGS_H HAVE_UNISTD_H)
  target_compile_options(zip PRIVATE -include zipconf.h)
  set(PROJECT_SOURCE_DIR "${SOURCES}/libzip")
  include("${SOURCES}/libzip/cmake/GenerateZipErrorStrings.cmake")
  target_sources(zip PRIVATE "${PROJECT_BINARY_DIR}/zip_err_str.c")
endblock()

block()
  read_version(cmark-gfm PROJECT_VERSION)
  set(PROJECT_VERSION_PATCH ${PROJECT_VERSION_MICRO})
  set(PROJECT_VERSION_GFM 0)
  configure_file("${SOURCES}/cmark-gfm/src/cmark-gfm_version.h.in" "${headers}/cmark-gfm_version.h")
  write_definitions("${headers}/cmark-gfm_export.h" CMARK_GFM_EXPORT=)
  library(cmark cmark-gfm/src SOURCES *.c ../extensions/*.c WITHOUT "main"
    HEADERS cmark-gfm.h cmark-gfm-extension_api.h
    CONFIG CMARK_INLINE=inline "CMARK_ATTRIBUTE(list)=__attribute__(list)" HAVE___BUILTIN_EXPECT)
  target_compile_options(cmark PRIVATE -include stdbool.h)
endblock()

# FreeType reads TrueType outlines and fills them, with no hinting.
block()
  file(COPY "${SOURCES}/freetype/include/" DESTINATION "${headers}" REGEX "ft(option|module)\\.h" EXCLUDE)
  file(CONFIGURE OUTPUT "${headers}/freetype/config/ftmodule.h" CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
  write_definitions("${headers}/freetype/config/ftoption.h"
    FT_RENDER_POOL_SIZE=16384L FT_MAX_MODULES=8 FT_CONFIG_OPTION_DISABLE_STREAM_SUPPORT
    FT_CONFIG_OPTION_INLINE_MULFIX TT_CONFIG_OPTION_SFNT_NAMES
    TT_CONFIG_CMAP_FORMAT_4 TT_CONFIG_CMAP_FORMAT_12
    T1_MAX_CHARSTRINGS_OPERANDS=256 T1_MAX_SUBRS_CALLS=16)
  set(base ftbase ftbitmap ftdebug ftglyph ftinit ftmm ftstroke ftsynth ftsystem)
  list(TRANSFORM base REPLACE ".+" "base/\\0.c")
  library(freetype freetype/src SOURCES ${base} sfnt/sfnt.c smooth/smooth.c truetype/truetype.c)
  target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY)
endblock()

block()
  read_version(pixman PIXMAN_VERSION)
  configure_file("${SOURCES}/pixman/pixman/pixman-version.h.in" "${headers}/pixman-version.h")
  library(pixman pixman/pixman SOURCES pixman*.c HEADERS pixman.h
    WITHOUT "-(arm-|mips-|mmx|region\\.|rvv|sse2|ssse3|vmx)")
  write_definitions("${PROJECT_BINARY_DIR}/pixman/pixman-config.h"
    PACKAGE=pixman PIXMAN_NO_TLS HAVE_BUILTIN_CLZ)
  target_compile_options(pixman PRIVATE -Os)
endblock()

# Cairo draws into pixels and PDF.
write_definitions("${headers}/cairo-features.h"
  CAIRO_FEATURES_H CAIRO_HAS_FT_FONT CAIRO_HAS_IMAGE_SURFACE CAIRO_HAS_MIME_SURFACE
  CAIRO_HAS_OBSERVER_SURFACE CAIRO_HAS_PDF_SURFACE CAIRO_HAS_RECORDING_SURFACE CAIRO_HAS_USER_FONT)
library(cairo cairo/src SOURCES cairo*.c
  WITHOUT "-(colr|image-mask|png|ps|quartz|script|svg|tee|xcb|xlib)[-.]"
  HEADERS cairo.h cairo-deprecated.h cairo-ft.h cairo-pdf.h cairo-version.h
  CONFIG CAIRO_NO_MUTEX SIZEOF_VOID_P=4 SIZEOF_INT=4 SIZEOF_LONG=4 SIZEOF_LONG_LONG=8
    HAVE_CLOCK_GETTIME HAVE_CTIME_R HAVE_CXX11_ATOMIC_PRIMITIVES HAVE_GMTIME_R HAVE_LOCALTIME_R
    HAVE_STDINT_H HAVE_STRNDUP HAVE_UINT64_T HAVE_UNISTD_H)

library(imgui imgui SOURCES imgui*.cpp misc/cpp/imgui_stdlib.cpp
  HEADERS imgui.h imgui_internal.h imstb_textedit.h misc/cpp/imgui_stdlib.h)
set(imgui_options IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEMO_WINDOWS
  IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS IMGUI_DISABLE_FILE_FUNCTIONS)
write_definitions("${headers}/imconfig.h" ${imgui_options})
target_compile_options(imgui PRIVATE -Os -include "${headers}/imconfig.h")

# The rest of the desktop's headers must stay out of sight.
foreach(name boost CLI fmt nlohmann toml++)
  file(CREATE_LINK "${TOOLS}/include/${name}" "${headers}/${name}" SYMBOLIC)
endforeach()
install(DIRECTORY "${headers}" DESTINATION .)

include(../../fonts.cmake)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND python "${PROJECT_SOURCE_DIR}/fonts.py"
  "${TOOLS}/fonts" "${CMAKE_INSTALL_PREFIX}/fonts" ${HITBOX_FONTS})

include(../../notices.cmake)
set(notices "${CMAKE_INSTALL_PREFIX}/notices.txt")
file(COPY_FILE "${PROJECT_SOURCE_DIR}/notices.txt" "${notices}")

function(add_source_notice package)
  file(STRINGS "${SOURCES}/${package}/debian/changelog" heading LIMIT_COUNT 1)
  string(REGEX REPLACE " \\((.*)\\).*" " (Debian \\1)" heading "${heading}")
  list(TRANSFORM ARGN PREPEND "${SOURCES}/${package}/")
  add_notice("${notices}" "${heading}" ${ARGN})
endfunction()

add_source_notice(cairo COPYING COPYING-MPL-1.1)
add_source_notice(cmark-gfm COPYING)
add_source_notice(freetype docs/FTL.TXT)
add_source_notice(giflib COPYING)
add_source_notice(imgui LICENSE.txt)
add_source_notice(libpng1.6 LICENSE)
add_source_notice(libzip LICENSE)
add_source_notice(pixman COPYING)
add_source_notice(zlib LICENSE)
add_notice("${notices}" "Emscripten ${EMSCRIPTEN_VERSION}, with musl and LLVM's libraries"
  "${EMSCRIPTEN_ROOT_PATH}/LICENSE" "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT"
  "${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT")
foreach(package fmt libboost-headers nlohmann_json tomlplusplus
    font-ttf-dejavu-sans-mono font-ttf-source-code-pro font-ttf-ubuntu)
  file(GLOB path "${TOOLS}/conda-meta/${package}-[0-9]*.json")
  file(READ "${path}" record)
  add_package_notice("${notices}" "${record}")
endforeach()
