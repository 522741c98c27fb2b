#pragma once

#include <string>

#include "app/sharing/link.hpp"
#include "lesson/setup.hpp"

/// Between a setup and the link that carries it. What fails throws `Error`.
namespace hitbox::app {

/// What links call it. A teacher's own has a number too, since two may share a folder's name.
std::string name_in_links(const lesson::Lesson& lesson);

/// Only the lesson's name and the page.
Link link_to_place(const lesson::Setup& setup);
/// With the lesson itself, if that is not built in.
Link link_to_page(const lesson::Setup& setup);
/// And with the rule, code, scene and imported code, wherever they are not the page's.
Link link_to_setup(const lesson::Setup& setup);

/// `page` as the moment has it.
lesson::Setup setup_of_moment(lesson::Setup page, const LinkedMoment& moment);
/// Whether the moment has changes to a scene that the page no longer starts with.
bool has_page_changed(const lesson::Setup& page, const LinkedMoment& moment);
/// The id of the rule that a link means, among those that fit the scene.
std::string rule_in_link(const lesson::Setup& setup, const std::string& word);

}  // namespace hitbox::app
