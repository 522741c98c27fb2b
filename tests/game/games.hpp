#pragma once

#include <algorithm>
#include <string_view>

#include <catch2/catch_test_macros.hpp>

#include "game/play.hpp"

namespace hitbox::game {

constexpr Keys nobody{.automatic = true};

/// The page of this title; with none, the lesson's first page that plays.
inline lesson::Setup game_page(std::string_view id, std::string_view title = {},
                               const lesson::Course& course = {}) {
  const lesson::LessonPointer lesson = course.find(id);
  const auto page = std::ranges::find_if(lesson->pages, [&](const lesson::Page& each) {
    return title.empty() ? each.play.has_value() : each.title == title;
  });
  REQUIRE(page != lesson->pages.end());
  lesson::Setup setup = lesson::Setup::of_page(course, lesson, page - lesson->pages.begin());
  // Its first page waits before it serves.
  if (id == "breakout" && title.empty()) setup.scene = lesson->load_scene("start");
  return setup;
}

inline void play_on(Play& play, std::size_t frames, const Keys& keys = nobody) {
  for (const std::size_t end = play.now() + frames; play.now() < end;) {
    play.advance(keys);
    if (play.error()) FAIL(play.error()->what());
  }
}

inline const scene::Body& body_in(const Frame& frame, std::string_view name) {
  const auto* body = frame.find(name);
  if (body == nullptr) FAIL("there is no body named " << name);
  return **body;
}

inline Rect box_in(const Frame& frame, std::string_view name) {
  return geometry::bounds(body_in(frame, name).shape);
}

inline std::int64_t score_in(const scene::State& state) {
  return std::get<std::int64_t>(state.at("score"));
}

}  // namespace hitbox::game
