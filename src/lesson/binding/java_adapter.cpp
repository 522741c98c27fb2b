#include "lesson/binding/java_adapter.hpp"

#include <algorithm>
#include <deque>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "lesson/binding/values.hpp"

namespace hitbox::lesson {
namespace {

class JavaAdapterWriter {
 public:
  JavaAdapterWriter(const Outline& outline, const script::java::MethodSurvey& method,
                    const Signature& signature, std::span<const BindingNote> notes)
      : outline_(outline), method_(method), signature_(signature), notes_(notes) {}

  Adapter write() && {
    match();
    std::vector<std::string> arguments;
    for (const Given& given : method_.parameters) {
      const std::optional<std::string> made = value(given, {.path = given.name});
      if (!made && is_unused(given)) {
        arguments.push_back(given.kind == Kind::Number  ? fmt::format("({}) 0", given.type)
                            : given.kind == Kind::Truth ? "false"
                                                        : "null");
        continue;
      }
      if (!made && given.name != "this" && given.kind != Kind::Other) refuse_without(given.name);
      arguments.push_back(made                   ? *made
                          : given.name == "this" ? object(given, {.path = given.name})
                                                 : "null");
    }
    for (const Given& given : method_.globals) give_global(given);
    for (const BindingNote& note : notes_) {
      if (note.name != function_link && note.name != result_link &&
          !std::ranges::contains(paths_, note.name))
        throw Error(note.place, fmt::format("The method does not use `{}`; {}.", note.name,
                                            offer(note.name, paths_)));
    }
    const std::string owner = method_.takes_self ? arguments.front() : method_.owner;
    const std::string call =
        fmt::format("{}{}{}({})", owner, owner.empty() ? "" : ".", method_.name,
                    fmt::join(std::span(arguments).subspan(method_.takes_self ? 1 : 0), ", "));
    const auto bodies =
        as_words(signature_.parameters, [](const Parameter& it) { return "Body_ $" + it.name; });
    const std::string given_back = reading();
    adapter_.text = with_bodies_as(
        fmt::format("{}Object {}({}) {{\n{}  {}{};\n{}  return {};\n}}\n", declarations_,
                    script::java::adapter_name, fmt::join(bodies, ", "), before_,
                    method_.result.type == "void" ? "" : "var $result = ", call, after_,
                    given_back),
        "the_page_");
    return std::move(adapter_);
  }

 private:
  using Given = script::java::Input;
  using Kind = Given::Kind;
  using Anchor = Meaning::Anchor;

  struct Subject {
    std::optional<BodyParts> parts;
    Meaning meaning;
    std::string path;
    std::string place;  ///< Where it is kept, if the method can change it there.
    std::optional<ExpressionPair> pair;
  };

  static std::string own_name(std::string_view name) {
    return std::string(name == "this" ? "self" : last_name_in(name));
  }

  bool is_unused(const Given& parameter) const {
    bool is_named = parameter.name == "this";
    const script::syntax::Module& module = outline_.module();
    walk(module, method_.node, [&](script::syntax::NodeId id) {
      is_named |= module.is<script::syntax::Name>(id) && module.name_at(id) == parameter.name;
    });
    return !is_named;
  }

  Use* use_of(const Given& given) {
    Use& use = all_uses_.emplace_back();
    use.is_read = use.is_needed = given.kind != Kind::Other;
    use.is_in_arithmetic = given.kind == Kind::Number;
    use.is_rect = given.kind == Kind::Body;
    if (given.kind == Kind::Bodies) use.each = &all_uses_.emplace_back(Use{.is_rect = true});
    for (const Given& field : given.fields) use.fields[field.name] = use_of(field);
    return uses_by_input_[&given] = &use;
  }

  void match() {
    Uses uses;
    for (const Given& given : method_.parameters) {
      Use* use = use_of(given);
      if (given.kind == Kind::Object && is_unused(given)) use->is_read = use->is_needed = false;
      uses.parameters.push_back({own_name(given.name), use});
    }
    for (const Given& given : method_.globals) {
      const bool is_constant =
          given.has_value &&
          std::ranges::none_of(own_name(given.name), [](char it) { return it >= 'a'; });
      if (!is_constant) uses.globals.push_back({own_name(given.name), use_of(given)});
    }
    if (auto found = match_inputs(outline_, method_.node, uses, signature_.parameters)) {
      match_ = *std::move(found);
    } else if (std::ranges::all_of(
                   notes_, [](const BindingNote& it) { return it.name == function_link; })) {
      throw Error(
          outline_.module().place(method_.node),
          say("This page has {bodies}, and there is no telling which is which in `{method}`. Bind "
              "each of its "
              "parameters in a line such as `// hitbox: {parameter} = {body}.x`.",
              "bodies"_a = listed(as_words(
                  signature_.parameters, [](const Parameter& it) { return '`' + it.name + '`'; })),
              "method"_a = title_of(method_),
              "parameter"_a = method_.parameters.empty() ? "x" : method_.parameters.back().name,
              "body"_a = signature_.parameters.empty() ? "a" : signature_.parameters.back().name));
    }
    adapter_.fit = match_.fit;
  }

  [[noreturn]] void refuse_without(const std::string& path) const {
    throw Error(outline_.module().place(method_.node),
                say("There is no telling what `{name}` is on this page. Give it a number or a "
                    "body's field, in a line such "
                    "as `// hitbox: {name} = 0`.",
                    "name"_a = path));
  }

  void give_global(const Given& given) {
    const std::optional<std::string> made = value(given, {.path = given.name, .place = given.name});
    if (!made && !given.is_declared && given.kind == Kind::Number && !given.is_written)
      refuse_without(given.name);
    if (!given.is_declared && (made || given.is_written))
      declarations_ += fmt::format("{} {};\n", given.type, given.name);
    if (made) before_ += fmt::format("  {} = {};\n", given.name, *made);
  }

  /// Nothing, if there is no telling what it is.
  std::optional<std::string> value(const Given& given, Subject subject) {
    paths_.push_back(subject.path);
    if (!subject.parts) subject.meaning = outline_.meaning(own_name(given.name));
    if (const auto target = match_.targets.find(uses_by_input_[&given]);
        target != match_.targets.end()) {
      subject.parts.emplace(signature_.parameters[*target->second.parameter]);
      subject.meaning = target->second.meaning;
      if (given.kind >= Kind::Object &&
          find_item(notes_, subject.path, &BindingNote::name) == nullptr)
        adapter_.links.push_back({subject.path, with_bodies_as(subject.parts->body, "")});
    }
    std::optional<std::string> made;
    if (const BindingNote* note = find_item(notes_, subject.path, &BindingNote::name))
      made = noted(*note, subject);
    if (given.kind == Kind::Object) {
      return subject.parts || subject.pair || holds_a_bound_field(given, subject.path)
                 ? std::optional(object(given, subject))
                 : std::nullopt;
    }
    if (given.kind > Kind::Object)
      return subject.parts && given.kind != Kind::Other ? std::optional(subject.parts->body)
                                                        : std::nullopt;
    if (!made) made = number(given, subject);
    if (!made) return std::nullopt;
    adapter_.links.push_back({subject.path, with_bodies_as(*made, "")});
    if (given.is_written && is_one_field(*made) && !subject.place.empty())
      after_ +=
          fmt::format("  if ({0} != ({2}) {1}) {1} = {0};\n", subject.place, *made, given.type);
    if (made->ends_with(" ** 2"))
      made = fmt::format("Math.pow({}, 2)", made->substr(0, made->size() - 5));
    return fmt::format("({}) ({})", given.type,
                       is_one_of(*made, {"True", "False"}) ? lower_case(*made) : *made);
  }

  std::string noted(const BindingNote& note, Subject& subject) {
    if (is_one_of(note.value, {"true", "false"})) return note.value;
    const std::vector<std::string> given = expressions_in(note, signature_.parameters);
    const auto* named = find_item(signature_.parameters, true, [&](const Parameter& it) {
      return given.front() == "$" + it.name;
    });
    if (named != nullptr) subject.parts.emplace(*named);
    if (given.size() == 2) subject.pair = {given.front(), given.back()};
    if (named != nullptr || subject.pair) adapter_.links.push_back({subject.path, note.value});
    return given.front();
  }

  std::optional<std::string> number(const Given& given, const Subject& subject) const {
    using enum Meaning::Kind;
    const Meaning& meaning = subject.meaning;
    if (given.kind == Kind::Truth)
      return meaning.kind == Alive && subject.parts ? std::optional(subject.parts->number(meaning))
                                                    : std::nullopt;
    const bool is_on_one_axis = (meaning.across == Anchor::None) != (meaning.down == Anchor::None);
    if (subject.pair && is_on_one_axis)
      return (*subject.pair)[meaning.across == Anchor::None ? 1 : 0];
    if (subject.parts && (meaning.is_size() ||
                          ((meaning.kind == Place || meaning.kind == Velocity) && is_on_one_axis)))
      return subject.parts->number(meaning);
    if (given.has_value) return std::nullopt;
    if (meaning.kind == Margin) return "0";
    if (meaning.kind != Reach) return std::nullopt;
    return fmt::format(fmt::runtime(meaning.is_squared ? "({}) ** 2" : "{}"),
                       reach_of(signature_.parameters));
  }

  bool holds_a_bound_field(const Given& given, const std::string& path) {
    return std::ranges::any_of(
               notes_, [&](const BindingNote& it) { return it.name.starts_with(path + '.'); }) ||
           std::ranges::any_of(given.fields, [&](const Given& field) {
             return match_.targets.contains(uses_by_input_[&field]) ||
                    holds_a_bound_field(field, path + '.' + field.name);
           });
  }

  Subject member_of(const Given& given, const Subject& whole, const Given& field) const {
    using enum Meaning::Kind;
    Subject member{whole.parts, outline_.meaning(field.name), whole.path + '.' + field.name};
    Meaning& meaning = member.meaning;
    const auto has_field = [&](std::string_view name) {
      return find_item(given.fields, name, &Given::name) != nullptr;
    };
    const bool is_second = std::ranges::contains(meaning.owner, has_field("x0") ? "1" : "2");
    for (Anchor* side : {&meaning.across, &meaning.down}) {
      if (meaning.kind == Place && is_second && *side == Anchor::Own) *side = Anchor::End;
    }
    // The x and the y of a vector are those of what the vector stands for.
    const bool is_vector =
        whole.meaning.kind == Place || whole.meaning.kind == Velocity || whole.meaning.kind == Size;
    if (whole.pair || (whole.parts && is_vector && given.fields.size() <= 2))
      member.pair =
          whole.pair.value_or(whole.parts ? whole.parts->pair(whole.meaning) : ExpressionPair{});
    if (member.parts && field.type.starts_with("Rectangle") &&
        member.parts->shape != geometry::ShapeKind::Point) {
      member.parts->as_box = true;
    } else if (field.kind >= Kind::Object && meaning.kind == Unknown) {
      member.parts.reset();
    }
    return member;
  }

  std::string object(const Given& given, Subject subject) {
    const std::string name = fmt::format("$own_{}", ++objects_);
    before_ += fmt::format("  {0} {1} = new {0}();\n", given.type, name);
    if (subject.parts && given.type.starts_with("Rectangle")) subject.parts->as_box = true;
    for (const Given& field : given.fields) {
      Subject member = member_of(given, subject, field);
      member.place = name + '.' + field.name;
      const std::optional<std::string> made = value(field, member);
      if (made) before_ += fmt::format("  {} = {};\n", member.place, *made);
      if (!made && !field.is_declared && field.kind == Kind::Number && !field.is_written)
        refuse_without(member.path);
    }
    return name;
  }

  std::string reading() {
    const BindingNote* note = find_item(notes_, result_link, &BindingNote::name);
    if (method_.result.type == "void" && signature_.gives_yes_or_no) {
      throw Error(outline_.module().place(method_.node),
                  say("`{method}` is `void`, so it cannot say whether these bodies hit.",
                      "method"_a = title_of(method_)));
    }
    if (!signature_.gives_yes_or_no) return method_.result.type == "void" ? "null" : "$result";
    const std::string truth = method_.result.kind == Kind::Truth    ? "$result"
                              : method_.result.kind == Kind::Number ? "$result != 0"
                                                                    : "$result != null";
    const std::string chosen = note != nullptr      ? note->value
                               : truth == "$result" ? "result"
                                                    : "bool(result)";
    if (!is_one_of(chosen, {"result", "bool(result)", "not result"}))
      throw Error(note->place,
                  "In Java, a result can be read as `result`, `bool(result)` or `not result`.");
    adapter_.links.push_back({std::string(result_link), chosen});
    return chosen == "result" ? "$result"
                              : fmt::format("{}({})", chosen == "not result" ? "!" : "", truth);
  }

  const Outline& outline_;
  const script::java::MethodSurvey& method_;
  const Signature& signature_;
  std::span<const BindingNote> notes_;
  std::deque<Use> all_uses_;
  std::map<const Given*, Use*> uses_by_input_;
  Match match_;
  Adapter adapter_;
  std::vector<std::string> paths_;
  std::string declarations_;
  std::string before_;
  std::string after_;
  int objects_ = 0;
};

}  // namespace

std::string title_of(const script::java::MethodSurvey& method) {
  return method.owner.empty() ? method.name : method.owner + '.' + method.name;
}

Adapter write_java_adapter(const Outline& outline, const script::java::MethodSurvey& method,
                           const Signature& signature, std::span<const BindingNote> notes) {
  return JavaAdapterWriter(outline, method, signature, notes).write();
}

}  // namespace hitbox::lesson
