#pragma once

#include <string_view>
#include <vector>

#include "app/commands/commands.hpp"
#include "diagram/listing/rows.hpp"
#include "ui/access/node.hpp"

/// Nodes for what the window draws as pictures.
namespace hitbox::ui {

std::vector<Node> markdown_nodes(std::string_view markdown);

/// The scene in words, and its bodies as controls.
std::vector<Node> stage_nodes(const app::App& app, const Landmark& stage);

/// The lines of code with their values. Of long code, those round the step on show.
std::vector<Node> listing_nodes(const Landmark& listing, views::Language language,
                                diagram::CodeMemo& memo);

/// A button for a command that the window gives only a key.
Node command_node(const app::App& app, app::Do id);

}  // namespace hitbox::ui
