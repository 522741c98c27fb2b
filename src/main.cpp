#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include "cli/program.hpp"

int main(int argc, char** argv) {
#ifdef __GLIBC__
  // By default a picture's buffers go back to the system as they are freed, and the page faults of
  // taking them again are a quarter of an export's time.
  constexpr int megabyte = 1 << 20;
  mallopt(M_MMAP_THRESHOLD, 16 * megabyte);
  mallopt(M_TRIM_THRESHOLD, 32 * megabyte);
#endif
  return hitbox::cli::run_program(argc, argv);
}
