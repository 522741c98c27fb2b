#pragma once

#include <memory>
#include <string>
#include <vector>

#include "replay/explanation.hpp"

namespace hitbox::test {

/// Goes on to that frame, in slices, and looks for findings.
void play_to(replay::Game& game, std::size_t frame, const std::string& keys = {});

std::unique_ptr<replay::Game> played_code(const std::string& code, std::size_t frames,
                                          const std::string& keys = {});
/// A file under tests/, with the key file beside it if there is one.
std::unique_ptr<replay::Game> played_file(const std::string& path, std::size_t frames);

replay::Explanation why(const replay::Game& game, std::size_t frame, const std::string& first,
                        const std::string& second);

std::vector<std::string> names_in(const replay::Game& game, std::size_t frame);

}  // namespace hitbox::test
