# Fills build/bundle with a copy of the program that runs from anywhere on Linux, with its libraries
# and their licences. Run it from the source folder, with TOOLS set to the prefix it was built with.
cmake_minimum_required(VERSION 3.29...4.4)

include(cmake/notices.cmake)

set(bundle "${CMAKE_CURRENT_SOURCE_DIR}/build/bundle")
# These come from the user's system. The first two must match its graphics driver, and Xlib reads
# its keyboard tables from the prefix that it was compiled for.
set(system_libraries "^libGL" "^libxcb" "^libX" "^lib(c|m|dl|rt|pthread)\\.so" "^ld-linux")
# Packages that end up inside the program, or that hold the licence for another's library.
set(compiled_in
  cli11 libboost-headers nlohmann_json tomlplusplus freetype
  font-ttf-dejavu-sans-mono font-ttf-source-code-pro font-ttf-ubuntu)

# Copies the libraries that the program loads, and lists their names in `result`.
function(copy_libraries result)
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES build/release/hitbox
    RESOLVED_DEPENDENCIES_VAR libraries PRE_EXCLUDE_REGEXES ${system_libraries})
  file(MAKE_DIRECTORY "${bundle}/lib/hitbox")
  foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    list(APPEND names ${name})
    file(COPY_FILE "${library}" "${bundle}/lib/hitbox/${name}")
    execute_process(COMMAND strip --strip-unneeded "${bundle}/lib/hitbox/${name}"
      COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  # INSTALL_RPATH would leave the toolchain's own entry ahead of this one.
  file(RPATH_SET FILE "${bundle}/bin/hitbox" NEW_RPATH "$ORIGIN/../lib/hitbox")
  set(${result} ${names} PARENT_SCOPE)
endfunction()

function(write_notices notices libraries)
  file(COPY_FILE tools/package/notices.txt "${notices}")
  list(TRANSFORM libraries REPLACE "[+.]" "[\\0]")
  list(JOIN libraries "|" any_library)
  file(GLOB records "${TOOLS}/conda-meta/*.json")
  foreach(path IN LISTS records)
    file(READ "${path}" record)
    string(JSON name GET "${record}" name)
    if(name IN_LIST compiled_in OR record MATCHES "\"lib/(${any_library})\"")
      add_package_notice("${notices}" "${record}")
    endif()
  endforeach()
endfunction()

file(REMOVE_RECURSE "${bundle}")
execute_process(COMMAND "${CMAKE_COMMAND}" --install build/release --strip --prefix "${bundle}"
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(COPY tools/package/install DESTINATION "${bundle}")
copy_libraries(libraries)
write_notices("${bundle}/share/doc/hitbox/third-party-notices.txt" "${libraries}")
