# The Binaryen that conda-forge pins beside Emscripten is too old to optimise what Emscripten links,
# so a newer one gets a prefix of its own.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
