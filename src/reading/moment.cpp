#include "reading/moment.hpp"

#include "judge/run.hpp"

namespace hitbox::reading {

Moment matching_moment(const Moment& moment, std::shared_ptr<const judge::Run> other) {
  const std::size_t end = other->step_count();
  const std::size_t step =
      moment.step >= moment.run->step_count() ? end : std::min(moment.step, end);
  return {std::move(other), moment.hidden ? 0 : step, moment.hidden};
}

}  // namespace hitbox::reading
