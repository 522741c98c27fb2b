# Built on demand, by `./run bench`.
add_executable(bare_window EXCLUDE_FROM_ALL peers/bare_window.cpp)
target_link_libraries(bare_window PRIVATE hitbox_options glad::glad glfw imgui::imgui)

add_executable(engine_probe EXCLUDE_FROM_ALL probes/engine_probe.cpp)
target_link_libraries(engine_probe PRIVATE hitbox_ui hitbox_desktop)

add_library(frame_probe MODULE EXCLUDE_FROM_ALL probes/frame_probe.cpp)
target_link_libraries(frame_probe PRIVATE hitbox_options glfw ${CMAKE_DL_LIBS})
set_target_properties(frame_probe PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_custom_target(benchmarks)
add_dependencies(benchmarks hitbox bare_window engine_probe frame_probe)
