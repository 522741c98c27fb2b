target_compile_definitions(hitbox_options INTERFACE HITBOX_VERSION="${PROJECT_VERSION}")

hitbox_layer(base LIBRARIES fmt::fmt)
target_link_libraries(hitbox_base PRIVATE Boost::headers)
hitbox_embed(hitbox_base assets lessons library shaders)

hitbox_layer(platform USES base)

hitbox_layer(store USES platform)

hitbox_layer(geometry USES base)
target_link_libraries(hitbox_geometry PRIVATE Boost::headers)

hitbox_layer(script USES base)
target_link_libraries(hitbox_script PRIVATE Boost::headers)

hitbox_layer(views USES script)

hitbox_layer(scene USES geometry script LIBRARIES tomlplusplus::tomlplusplus)

hitbox_layer(lesson USES scene platform)

hitbox_layer(judge USES lesson)

hitbox_layer(reading USES judge views)

hitbox_layer(figure USES base LIBRARIES Freetype::Freetype PNG::PNG)

hitbox_layer(device USES script geometry figure)

hitbox_layer(game USES reading device)

hitbox_layer(tasks USES game store LIBRARIES PkgConfig::zip nlohmann_json::nlohmann_json)

hitbox_layer(replay USES game)

hitbox_layer(diagram USES tasks replay LIBRARIES PkgConfig::cmark)

hitbox_layer(export USES figure platform
  LIBRARIES PkgConfig::cairo GIF::GIF zlib-ng::zlib)

hitbox_layer(gl USES figure)

hitbox_layer(app USES diagram export)

hitbox_layer(ui USES app gl LIBRARIES imgui::imgui)

if(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/web/programs.cmake)
  return()
endif()

target_link_libraries(hitbox_gl PUBLIC glad::glad glfw)

file(GLOB desktop_sources CONFIGURE_DEPENDS platform/desktop/*.cpp)
add_library(hitbox_desktop STATIC ${desktop_sources})
target_link_libraries(hitbox_desktop PUBLIC hitbox_platform PRIVATE Threads::Threads SDL3::SDL3 glfw
  $<TARGET_NAME_IF_EXISTS:PkgConfig::xcb> $<TARGET_NAME_IF_EXISTS:PkgConfig::dbus>)

hitbox_layer(cli USES ui LIBRARIES hitbox_desktop CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(hitbox main.cpp)
target_link_libraries(hitbox PRIVATE hitbox_cli)
if(WIN32)
  target_sources(hitbox PRIVATE ${PROJECT_SOURCE_DIR}/cmake/windows.manifest)
endif()
