# What building the page needs, beside environment.yml. `./run web` installs it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - nodejs=26
  - fonttools=4
  - libdeflate  # Its gzip is 5% smaller than zlib's.
