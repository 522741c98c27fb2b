# Compiles the fonts and the given folders of the source tree into `target`, where
# base/embedded.hpp finds them by their relative paths.
function(hitbox_embed target)
  list(TRANSFORM ARGN APPEND "/*" OUTPUT_VARIABLE patterns)
  list(TRANSFORM patterns PREPEND "${PROJECT_SOURCE_DIR}/")
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
  list(TRANSFORM HITBOX_FONTS PREPEND "fonts/" OUTPUT_VARIABLE fonts)
  list(APPEND names ${fonts})
  list(SORT names)

  set(index 0)
  foreach(name IN LISTS names)
    if(name MATCHES "^fonts/(.*)")
      set(path "${HITBOX_FONT_DIR}/${CMAKE_MATCH_1}")
    else()
      set(path "${PROJECT_SOURCE_DIR}/${name}")
    endif()
    string(APPEND arrays
      "const unsigned char file${index}[] = {\n#embed \"${path}\" suffix(,)\n0};\n")
    string(APPEND entries "      {\"${name}\", bytes(file${index})},\n")
    math(EXPR index "${index} + 1")
  endforeach()

  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp")
  configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded_files.cpp.in" "${source}" @ONLY)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS -Wno-c23-extensions)
endfunction()
