#include <algorithm>

#include <fmt/format.h>

#include "base/field_spellings.hpp"
#include "base/items.hpp"
#include "lesson/binding/java_adapter.hpp"
#include "scene/code/field.hpp"

// Which of a Java file's methods to run, and whether it needs an adapter.

namespace hitbox::lesson {
namespace {

class JavaBinder {
 public:
  JavaBinder(const Source& code, const Signature& signature, const script::Resolver& resolver)
      : code_(code), signature_(signature), resolver_(resolver) {}

  BoundProgram bound() const {
    const BindingNote* choice = find_item(notes_, function_link, &BindingNote::name);
    std::vector<Contender> all =
        transformed(methods_, [&](const Method& it) { return contender(it, {}); });
    const auto rank = [&](const Contender& it) {
      const bool is_chosen = choice != nullptr && (title_of(*it.method) == choice->value ||
                                                   it.method->name == choice->value);
      return std::tuple(is_chosen, is_named(*it.method),
                        it.score >= 0 && (it.adapter || takes_bodies(*it.method)),
                        it.score + (it.adapter ? it.adapter->fit : 0));
    };
    const auto best = std::ranges::max_element(all, {}, rank);
    if (choice != nullptr && (best == all.end() || !std::get<0>(rank(*best))))
      throw Error(choice->place, fmt::format("There is no method called `{}`.", choice->value));
    // An answer that was written for the page is run as it stands, so that its slips are named.
    if (best == all.end() || (notes_.empty() && is_for_the_page(*best->method)))
      return {script::Program(code_, resolver_), {}};
    const Contender chosen = notes_.empty() ? *best : contender(*best->method, notes_);
    if (!chosen.adapter) throw Error(*chosen.error);
    Binding binding{
        title_of(*chosen.method), {}, chosen.adapter->links, chosen.method->lines_left_out};
    for (const Contender& other : all) {
      const std::string title = title_of(*other.method);
      if ((other.method == chosen.method || other.adapter) &&
          !std::ranges::contains(binding.functions, title))
        binding.functions.push_back(title);
    }
    return {script::Program::with_adapter(code_, chosen.adapter->text, resolver_),
            std::move(binding)};
  }

 private:
  using Method = script::java::MethodSurvey;
  using Kind = script::java::Input::Kind;

  struct Contender {
    const Method* method = nullptr;
    std::optional<Adapter> adapter;
    std::optional<Error> error;
    int score = 0;
  };

  bool is_named(const Method& method) const {
    return syntax::snake_case(method.name) == signature_.function;
  }

  static bool takes_bodies(const Method& method) {
    const auto given = std::span(method.parameters).subspan(method.takes_self ? 1 : 0);
    return !given.empty() && std::ranges::all_of(given, [](const auto& it) {
      return it.kind == Kind::Body || it.kind == Kind::Bodies;
    });
  }

  /// Its types are the page's own, and it needs no body besides those that it is given.
  bool is_for_the_page(const Method& method) const {
    const std::size_t count = method.parameters.size() - (method.takes_self ? 1 : 0);
    return takes_bodies(method) &&
           std::ranges::none_of(method.parameters, &script::java::Input::is_unknown) &&
           (count == signature_.parameters.size() || (is_named(method) && !method.takes_self));
  }

  Contender contender(const Method& method, std::span<const BindingNote> notes) const {
    Contender made{
        &method, {}, {}, name_score(method.name, signature_) + (is_for_the_page(method) ? 8 : 0)};
    if (std::ranges::contains(method.parameters, Kind::Bodies, &script::java::Input::kind) &&
        std::ranges::none_of(signature_.parameters, &Parameter::group))
      made.score -= 6;
    if (signature_.gives_yes_or_no)
      made.score += method.result.kind == Kind::Truth ? 4 : method.result.type == "void" ? -8 : -6;
    try {
      made.adapter = write_java_adapter(outline_, method, signature_, notes);
    } catch (const Error& error) {
      made.error = error;
    }
    return made;
  }

  const Source& code_;
  const Signature& signature_;
  const script::Resolver& resolver_;
  std::vector<BindingNote> notes_ = binding_notes(code_);
  syntax::Module module_ = script::parse(code_);
  std::vector<Method> methods_ = script::java::survey(module_);
  Outline outline_{module_, [](const std::string&) { return false; }};
};

}  // namespace

BoundProgram bind_java(const Source& code, const Signature& signature,
                       const script::Resolver& resolver) {
  return JavaBinder(code, signature, resolver).bound();
}

}  // namespace hitbox::lesson
