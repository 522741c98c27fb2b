# What building and running Hitbox Lab needs. `./run` installs it.
# Keep Mesa out of this file: it would load ahead of the system's driver and cost a laptop its GPU.
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Toolchain. One LLVM serves the build, the lint and the sanitizers.
  - clangxx=22.1
  - compiler-rt=22.1
  - lld=22.1
  - libstdcxx-devel_linux-64=15.3
  - libgcc-devel_linux-64=15.3  # Clang looks for libstdc++ beside the newest of these.
  - cmake>=3.29
  - ninja
  - pkg-config
  # Window
  - imgui=1.92.8
  - glfw=3.5
  - glad=0.1.36
  - libgl-devel
  - libvulkan-headers
  - sdl3=3.4  # The desktop's file dialogs.
  - dbus  # The desktop portal's file dialog.
  - libxcb  # Pictures on the clipboard.
  - xorg-libx11
  - xorg-xorgproto
  # Text and export
  - freetype=2.14
  - cairo=1.18
  - expat
  - zlib
  - libpng=1.6
  - zlib-ng=2.3
  - giflib=6.1
  - libzip=1.12
  # Exact arithmetic
  - libboost-headers=1.91
  # Files and commands
  - fmt=12
  - tomlplusplus=3.3
  - cmark-gfm=0.29
  - nlohmann_json=3.12
  - cli11=2.7
  # Fonts, embedded in the program
  - font-ttf-source-code-pro=2.038
  - font-ttf-ubuntu=0.83
  - font-ttf-dejavu-sans-mono=2.37
  # Linked into the tests
  - catch2=3.16
