#include "tasks/marking/ready_made.hpp"

#include <algorithm>

#include "base/say.hpp"
#include "base/words.hpp"

namespace hitbox::tasks {
namespace {

std::string ready_made_names(const lesson::Setup& setup) {
  using enum geometry::ShapeKind;
  std::string for_lists =
      "collidelist collidelistall collidedict collidedictall collideobjects collideobjectsall "
      "spritecollide spritecollideany groupcollide ";
  std::string for_masks = "overlap overlap_area overlap_mask erase convolve collide_mask ";
  const auto is_upright = [](const lesson::Parameter& it) {
    return std::ranges::all_of(it.shapes,
                               [](auto shape) { return shape == Point || shape == Box; });
  };
  switch (setup.truth().form) {
    case lesson::AnswerForm::YesOrNo:
      return for_masks + "collide_circle clipline " +
             (std::ranges::all_of(setup.parameters(), is_upright)
                  ? for_lists + "colliderect collidepoint collide_rect clip contains __contains__"
                  : "");
    case lesson::AnswerForm::Bodies:
    case lesson::AnswerForm::Pairs: return for_lists;
    case lesson::AnswerForm::PixelCount: return for_masks;
    default: return {};
  }
}

/// A stand-in's `colliderect` is `call_colliderect`.
std::string_view pygames_name(std::string_view name) {
  return name.substr(name.starts_with("call_") ? 5 : 0);
}

/// For a method of Java's `Rectangle`.
std::string_view pygames_name_for_java(std::string_view name) {
  return name.starts_with("intersect") ? "colliderect" : name == "contains" ? "collidepoint" : name;
}

}  // namespace

ReadyMade::ReadyMade(const lesson::Setup& setup, const script::Program& program)
    : program_(program) {
  if (program.modules().size() == 1) return;
  const std::string names = ready_made_names(setup);
  for (std::size_t index = 0; index < program.functions().size(); ++index) {
    const script::FunctionInfo& function = program.functions()[index];
    const script::syntax::Module& module = program.module(function.site.module);
    const bool is_pygames = module.file.starts_with("pygame") ||
                            module.file.starts_with("hitbox") || module.file == "java/shapes.java";
    if (module.is_library && is_pygames && &module != program.adapter() &&
        has_word(names, module.has_braces() ? pygames_name_for_java(function.name)
                                            : pygames_name(function.name)))
      functions_.push_back(static_cast<int>(index));
  }
}

std::optional<Error> ReadyMade::use_in(const scene::Call& call) const {
  const script::syntax::Module& own = program_.module();
  std::optional<Error> use;
  for (const int index : functions_) {
    if (call.calls_of(index) == 0) continue;
    const std::string_view called = program_.functions()[index].name;
    const std::string_view name =
        own.language == script::syntax::Language::Java ? called : pygames_name(called);
    const auto fields = own.all<script::syntax::Attribute>();
    const auto field = std::ranges::find_if(fields, [&](const auto& it) {
      return it.second.name.substr(0, it.second.name.find('(')) == name;
    });
    // One that the learner did not name was called by another of pygame's.
    if (use && field == fields.end()) continue;
    use.emplace(
        field != fields.end() ? own.place(field->first) : Place{own.file},
        say("`{name}` is the very thing that this task asks you to write, so do it without.",
            "name"_a = name));
  }
  return use;
}

}  // namespace hitbox::tasks
