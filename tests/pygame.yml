# The real pygame, which ours is tested against. It needs an older Python than the other tests do.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pygame=2.6.1
