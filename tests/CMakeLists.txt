find_package(Catch2 3 CONFIG REQUIRED)
include(Catch)

set(HITBOX_TEST_TOOLS "" CACHE PATH "The prefix that holds the packages of environment-test.yml")

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(hitbox_test_support STATIC ${support})
target_include_directories(hitbox_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hitbox_test_support PUBLIC hitbox_desktop Catch2::Catch2WithMain)
# Optimising the tests costs more time than it saves.
target_compile_options(hitbox_test_support PUBLIC -O0)
target_precompile_headers(hitbox_test_support PRIVATE ${HITBOX_COMMON_HEADERS}
  <catch2/catch_test_macros.hpp> <catch2/generators/catch_generators.hpp>
  <catch2/matchers/catch_matchers_string.hpp>)
set_property(SOURCE support/paths.cpp APPEND PROPERTY COMPILE_DEFINITIONS
  HITBOX_COMPILER="${CMAKE_CXX_COMPILER}"
  HITBOX_PROGRAM="$<TARGET_FILE:hitbox>"
  HITBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  HITBOX_TEST_TOOLS="${HITBOX_TEST_TOOLS}")

# Makes tests/<name> the program <name>_tests, linked to the given layers.
function(hitbox_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(TRANSFORM ARGN PREPEND hitbox_ OUTPUT_VARIABLE layers)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE hitbox_test_support ${layers})
  target_precompile_headers(${name}_tests REUSE_FROM hitbox_test_support)
  catch_discover_tests(${name}_tests TEST_PREFIX "${name}: " DISCOVERY_MODE PRE_TEST)
endfunction()

foreach(layer base store geometry script views scene tasks figure diagram export app ui cli)
  hitbox_tests(${layer} ${layer})
endforeach()
foreach(layer lesson judge reading game)
  hitbox_tests(${layer} tasks)
endforeach()
target_sources(judge_tests PRIVATE tasks/mutants.cpp)
hitbox_tests(replay replay)
hitbox_tests(platform platform)
target_link_libraries(platform_tests PRIVATE SDL3::SDL3
  $<TARGET_NAME_IF_EXISTS:PkgConfig::xcb> $<TARGET_NAME_IF_EXISTS:PkgConfig::dbus>)
hitbox_tests(device device export)
hitbox_tests(gl gl export)
hitbox_tests(window ui)
hitbox_tests(reliability ui)

add_subdirectory(fuzz)
add_subdirectory(bench)
