#include "playing.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <sstream>

#include <fmt/format.h>

namespace hitbox::test {

Player::Player(const std::string& code, device::PictureFiles files, script::Limits limits)
    : gallery(std::make_shared<device::Gallery>(std::move(files))),
      device(gallery, *this),
      process(script::Program({"game.py", code}), device, limits) {}

Player::Player(const Player& other)
    : Listener(other),
      gallery(other.gallery),
      device(other.device, *this),
      process(other.process, device) {}

const device::Screen& Player::play(const device::Input& input) {
  device.begin_frame(input);
  Work budget = 0;
  while (!process.advance(budget = 100'000'000)) {
  }
  return device.screen();
}

std::string Player::finish() {
  for (int frame = 0; frame < 10'000 && !process.has_ended(); ++frame) play();
  return process.take_output() + (process.error() ? process.error()->what() : "");
}

std::uint32_t Player::drawer() {
  int line = 0;
  for (const script::Site site : process.call_sites()) {
    if (site.module == script::main_module) line = process.program().place(site).line;
  }
  return line;
}

std::string Player::shapes() const {
  using enum device::Mark::Kind;
  constexpr std::array names{"fill", "box",     "ellipse", "circle",
                             "line", "polygon", "picture", "text"};
  std::string text;
  for (const device::Mark& mark : device.screen().marks) {
    text += names.at(static_cast<int>(mark.kind));
    if (mark.kind != Text) text += fmt::format(" {} {} {} {}", mark.x, mark.y, mark.w, mark.h);
    if (mark.kind < Picture)
      text += fmt::format(" {} {} {}", mark.color.r, mark.color.g, mark.color.b);
    text += '\n';
  }
  return text;
}

std::vector<device::Input> inputs_of(const std::string& key_file) {
  std::vector<device::Input> inputs;
  std::istringstream lines(key_file);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line.substr(0, line.find('#')));
    std::size_t frames = 0;
    device::Input input{.mouse = inputs.empty() ? Vec2{} : inputs.back().mouse};
    words >> frames;
    for (std::string word; words >> word;) {
      if (word == "mouse") {
        words >> input.mouse.x >> input.mouse.y;
      } else {
        input.keys.push_back(word == "fire" ? "space" : word);
      }
    }
    std::ranges::sort(input.keys);
    inputs.insert(inputs.end(), frames, input);
  }
  return inputs;
}

}  // namespace hitbox::test
