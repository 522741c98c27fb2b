# Programs that the tests, the lint and the benchmarks run. They get a prefix of their own so that
# this Mesa serves only the window tests.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - xorg-xvfb-server=21.1
  - mesa-llvmpipe=26
  - xdotool
  - xclip
  - python=3.14
  - python-pptx=1.0
  - pillow
  - zxing-cpp  # Reads QR codes.
  - matplotlib-base
  - nodejs=26
  - openjdk=21
  - poppler
  - clang-tools=22.1
  - ruff=0.16
  - mypy>=1.20
