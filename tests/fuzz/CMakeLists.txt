# Built on demand, with the `fuzz` preset. Every preset declares them, so that the lint reads them.
file(GLOB harnesses CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(harness IN LISTS harnesses)
  cmake_path(GET harness STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${harness})
  target_link_libraries(${name} PRIVATE hitbox_app)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
