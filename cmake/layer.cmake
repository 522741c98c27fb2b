add_library(hitbox_options INTERFACE)
target_include_directories(hitbox_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
# Fused multiply-add would round differently from CPython, and from one processor to the next.
target_compile_options(hitbox_options INTERFACE
  -ffp-contract=off
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
  -Wno-missing-field-initializers)

# Most of a small unit's time would go on reading these.
set(HITBOX_COMMON_HEADERS
  <algorithm> <array> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <optional>
  <random> <ranges> <set> <span> <string> <unordered_map> <variant> <vector>
  <fmt/format.h> <fmt/ranges.h>)

# Makes the folder src/<name> the library hitbox_<name>. The lint reads USES to check includes.
# A subfolder called `desktop` builds only for the desktop, and one called `web` only for the page.
# platform/desktop is a library of its own, so that the layers above cannot reach it.
function(hitbox_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/src/${name}/desktop/")
  else()
    list(FILTER sources EXCLUDE REGEX "/src/(platform/desktop|${name}/web)/")
  endif()
  list(TRANSFORM layer_USES PREPEND hitbox_)
  add_library(hitbox_${name} STATIC ${sources})
  target_link_libraries(hitbox_${name} PUBLIC hitbox_options ${layer_USES} ${layer_LIBRARIES})
  # The page's layers differ in their options, so they cannot share headers that are precompiled.
  # That build is therefore the one to find a missing include.
  if(EMSCRIPTEN)
    return()
  elseif(name STREQUAL base)
    target_precompile_headers(hitbox_base PRIVATE ${HITBOX_COMMON_HEADERS})
  else()
    target_precompile_headers(hitbox_${name} REUSE_FROM hitbox_base)
  endif()
endfunction()
