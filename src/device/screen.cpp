#include "device/screen.hpp"

namespace hitbox::device {

static_assert(sizeof(Mark) == 32);

}  // namespace hitbox::device
