# Links the layers for a browser: the page's program, and the command line that the tests run.

# Speed matters where code is run and judged. Everywhere else, the size of the download does.
foreach(layer geometry script scene judge)
  target_compile_options(hitbox_${layer} PRIVATE -O2)
endforeach()

# Makes <name>.wasm, and the classic script <name>.js, which defines `createProgram(module)`.
function(hitbox_web_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE embind)
  target_link_options(${name} PRIVATE
    -sMODULARIZE -sEXPORT_NAME=createProgram -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sSUPPORT_LONGJMP=wasm
    # So that an overflow stops the program, and does not write over its data.
    LINKER:--stack-first
    # See binaryen.yml.
    -Wno-version-check)
endfunction()

hitbox_web_program(program web_main.cpp)
target_link_libraries(program PRIVATE hitbox_ui)
target_link_options(program PRIVATE -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
