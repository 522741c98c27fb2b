# Links the layers for a browser: the page's program, and the command line that the tests run.

# Speed matters most where code is run, and the size of the download where little time goes.
# The layers that judge and draw keep the preset's middle way.
foreach(layer app export game lesson platform reading store tasks ui views)
  target_compile_options(hitbox_${layer} PRIVATE -Oz)
endforeach()
foreach(layer geometry script)
  target_compile_options(hitbox_${layer} PRIVATE -O2)
endforeach()

# Makes <name>.wasm, and the classic script <name>.js, which defines `createProgram(module)`.
function(hitbox_web_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE embind)
  target_link_options(${name} PRIVATE
    -sMODULARIZE -sEXPORT_NAME=createProgram -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
    -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sSUPPORT_LONGJMP=wasm
    # So that an overflow stops the program, and does not write over its data.
    LINKER:--stack-first
    # A call of the wrong type is only a warning, though it would stop the program.
    LINKER:--fatal-warnings
    # See binaryen.yml.
    -Wno-version-check)
endfunction()

hitbox_web_program(program web_main.cpp)
target_link_libraries(program PRIVATE hitbox_ui)
target_link_options(program PRIVATE -Oz -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
# In the order of their names, like functions lie together, and gzip makes them 60 kB smaller.
target_link_options(program PRIVATE --profiling-funcs)
add_custom_command(TARGET program POST_BUILD COMMAND "$ENV{EM_BINARYEN_ROOT}/bin/wasm-opt"
  --mvp-features --enable-bulk-memory --enable-bulk-memory-opt --enable-exception-handling
  --enable-multivalue --enable-mutable-globals --enable-nontrapping-float-to-int
  --enable-reference-types --enable-sign-ext
  -Oz --reorder-functions-by-name --strip-debug program.wasm -o program.wasm
  WORKING_DIRECTORY "$<TARGET_FILE_DIR:program>")

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER sources EXCLUDE REGEX "/window\\.cpp$")
hitbox_web_program(commands ${sources} ${PROJECT_SOURCE_DIR}/tests/web/commands/main.cpp)
target_link_libraries(commands PRIVATE hitbox_app CLI11::CLI11 nlohmann_json::nlohmann_json)
# Its size does not matter, so it is spared the optimisers' minutes.
target_compile_options(commands PRIVATE -O0)
target_link_options(commands PRIVATE -O1)
foreach(name acos asin atan atan2 cos exp hypot log pow sin tan)
  target_link_options(commands PRIVATE LINKER:--wrap=${name})
endforeach()
