find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(Freetype REQUIRED)
find_package(GIF REQUIRED)
find_package(glad CONFIG REQUIRED)
find_package(glfw3 CONFIG REQUIRED)
find_package(imgui CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(SDL3 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_package(zlib-ng CONFIG REQUIRED)

# Boost's headers come without its CMake package.
find_path(HITBOX_BOOST_DIR boost/multiprecision/cpp_int.hpp REQUIRED DOC "The folder that holds boost/")
add_library(Boost::multiprecision INTERFACE IMPORTED)
target_include_directories(Boost::multiprecision INTERFACE ${HITBOX_BOOST_DIR})
target_compile_definitions(Boost::multiprecision INTERFACE BOOST_MP_STANDALONE)

find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo cairo-ft)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
if(LINUX OR BSD)
  pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)
  target_compile_definitions(PkgConfig::xcb INTERFACE HITBOX_X11)
  pkg_check_modules(dbus REQUIRED IMPORTED_TARGET dbus-1)
  target_compile_definitions(PkgConfig::dbus INTERFACE HITBOX_PORTAL)
endif()
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)

set(HITBOX_FONTS
  DejaVuSans.ttf SourceCodePro-Bold.ttf SourceCodePro-Medium.ttf
  Ubuntu-B.ttf Ubuntu-M.ttf Ubuntu-R.ttf Ubuntu-RI.ttf)
find_path(HITBOX_FONT_DIR Ubuntu-R.ttf PATH_SUFFIXES fonts REQUIRED
  DOC "A folder that holds ${HITBOX_FONTS}")
