#pragma once

#include <cstddef>
#include <memory>

#include "device/device.hpp"
#include "replay/naming.hpp"
#include "script/process.hpp"

namespace hitbox::replay {

/// One run of a game, with its device. A copy made between frames is a checkpoint.
class Runner final : private device::Device::Listener {
 public:
  Runner(script::Program program, std::shared_ptr<device::Gallery> gallery)
      : device_(std::move(gallery), *this),
        process_(std::move(program), device_, {.memory = 96 * megabyte, .steps = 200'000}) {}
  Runner(const Runner& other)
      : device_(other.device_, *this), process_(other.process_, device_), frame_(other.frame_) {}
  Runner& operator=(const Runner&) = delete;
  ~Runner() override = default;

  /// Tells whether the next frame has ended, or the game has. With no namer, marks have no drawer.
  bool advance(const device::Input& input, Work& budget, Namer* namer = nullptr) {
    if (!in_frame_) device_.begin_frame(input);
    namer_ = namer;
    in_frame_ = !process_.advance(budget);
    return !in_frame_;
  }

  /// How many frames have ended.
  std::size_t frame() const { return frame_; }
  const device::Device& device() const { return device_; }
  script::Process& process() { return process_; }
  const script::Process& process() const { return process_; }

 private:
  std::uint32_t drawer() override {
    return namer_ != nullptr ? namer_->drawer_in(process_, frame_) : 0;
  }
  void frame_ended() override {
    ++frame_;
    process_.end_turn();
  }

  device::Device device_;
  script::Process process_;
  Namer* namer_ = nullptr;
  std::size_t frame_ = 0;
  bool in_frame_ = false;
};

}  // namespace hitbox::replay
