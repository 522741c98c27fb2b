#include "lesson/binding/adapter.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "lesson/binding/values.hpp"

namespace hitbox::lesson {
namespace {

class AdapterWriter {
 public:
  AdapterWriter(const Outline& outline, syntax::NodeId function, const Signature& signature,
                std::span<const BindingNote> notes)
      : outline_(outline),
        module_(outline.module()),
        function_(function),
        signature_(signature),
        notes_(notes),
        uses_(outline, function),
        match_(matched()),
        values_(outline, function, signature, match_, notes) {}

  Adapter write() && {
    if (uses_.needed_game != syntax::no_node) {
      throw Error(
          module_.place(uses_.needed_game),
          say("`{name}` needs a running game.", "name"_a = module_.text(uses_.needed_game)));
    }
    give_parameters();
    const std::size_t own_links = values_.links.size();
    for (const auto& [name, use] : uses_.globals) give_global(name, *use);
    values_.check_notes();
    adapter_.binds_more =
        adapter_.binds_more ||
        std::ranges::any_of(std::span(values_.links).subspan(own_links),
                            [&](const Link& it) { return !outline_.has(it.name); });
    const std::string function = whole_function();
    for (const auto& [id, name] : module_.all<syntax::Name>()) {
      if (std::string line = outline_.other_import(name.name); !line.empty())
        values_.imports.insert(std::move(line));
    }
    for (const std::string& line : values_.imports) adapter_.text += line + '\n';
    adapter_.text += values_.classes + function;
    adapter_.links = std::move(values_.links);
    adapter_.left_out = std::move(values_.left_out);
    adapter_.left_out.insert(uses_.game_calls.begin(), uses_.game_calls.end());
    adapter_.fit = match_.fit;
    return std::move(adapter_);
  }

 private:
  Match matched() const {
    if (auto match = match_inputs(outline_, function_, uses_, signature_.parameters))
      return *std::move(match);
    if (std::ranges::any_of(notes_, [](const BindingNote& it) { return it.name != function_link; }))
      return {};
    const auto described = [](const Parameter& it) {
      const std::string_view shape = it.shapes.empty() ? "body" : name_of(it.shapes.front());
      return it.group ? fmt::format("the list `{}`", it.name)
                      : fmt::format("the {} `{}`", shape, it.name);
    };
    throw Error(
        module_.place(function_),
        say("This page has {bodies}, and there is no telling which is which in `{function}`. Bind "
            "each of its "
            "parameters in a line such as `# hitbox: {parameter} = {body}.x`.",
            "bodies"_a = listed(as_words(signature_.parameters, described)),
            "function"_a = outline_.title_of(function_),
            "parameter"_a = uses_.parameters.empty() ? "x" : uses_.parameters.back().name,
            "body"_a = signature_.parameters.empty() ? "a" : signature_.parameters.back().name));
  }

  void give_parameters() {
    const syntax::NodeIds& all = module_.get<syntax::Function>(function_).parameters;
    std::vector<std::string> given;
    bool by_name = false;
    for (std::size_t at = is_decorated(module_, function_, "classmethod") ? 1 : 0; at < all.size();
         ++at) {
      const auto& parameter = module_.get<syntax::Parameter>(all[at]);
      const Use& use = *uses_.parameters[at].use;
      using enum syntax::Parameter::Kind;
      const bool has_default =
          parameter.default_value != syntax::no_node && outline_.can_run(parameter.default_value);
      const bool keeps_default =
          has_default && !match_.targets.contains(&use) && !values_.has_note(parameter.name);
      if (keeps_default || parameter.kind == Rest || parameter.kind == NamedRest) {
        by_name = true;
        continue;
      }
      const std::size_t links_before = values_.links.size();
      std::optional<std::string> value = values_.input(parameter.name, use);
      if (!value) values_.do_without(parameter.name, use);
      const bool is_a_holder = parameter.name == "self" && !match_.targets.contains(&use);
      if (!is_a_holder) given.push_back(value.value_or("None"));
      adapter_.binds_more |=
          is_a_holder && value->contains('$') && values_.links.size() > links_before;
      const std::string passed =
          is_made_list(value.value_or("")) ? list_named(*value) : value.value_or("None");
      arguments_.push_back(by_name || parameter.kind == ByName ? parameter.name + '=' + passed
                                                               : passed);
    }
    const auto bodies =
        as_words(signature_.parameters, [](const Parameter& it) { return "$" + it.name; });
    adapter_.passes_bodies = std::ranges::is_permutation(given, bodies);
    adapter_.keeps_order = given == bodies;
  }

  static bool is_made_list(std::string_view value) { return value.contains(" for $member in $"); }

  /// A list of stand-ins, which the function may take some out of.
  std::string list_named(const std::string& value) {
    const std::string name = values_.fresh_name("stand_ins");
    const std::string_view group = trimmed(std::string_view(value).substr(value.rfind('$')), "]");
    before_ += fmt::format("    {} = {}\n", name, value);
    after_ += fmt::format("    {}[:] = hitbox_stand_ins.bodies_in({})\n", group, name);
    values_.imports.insert("import hitbox_stand_ins");
    return name;
  }

  void give_global(const std::string& name, const Use& use) {
    const bool is_bound = match_.targets.contains(&use) || values_.has_note(name);
    if (!is_bound && outline_.has(name)) return list_constant(name, use);
    if (!is_bound && use.is_written_first) return;
    const std::optional<std::string> value = values_.input(name, use);
    // Otherwise it is a slip, and Python's own words for it are the best.
    if (!value && outline_.is_beyond_reach(name)) values_.do_without(name, use);
    if (!value) return;
    before_ = fmt::format("    global {0}\n{2}    {0} = {1}\n", name, *value, before_);
    if (use.is_written && is_one_field(*value))
      after_ += fmt::format("    {} = {}\n", *value, name);
  }

  /// It keeps its value. A learner who sees a size among the links can bind it to a body.
  void list_constant(const std::string& name, const Use& use) {
    const auto* assign = module_.get_if<syntax::Assign>(outline_.givers(name).back());
    const Meaning meaning = outline_.meaning(name);
    if (assign != nullptr && module_.is<syntax::IntLiteral, syntax::FloatLiteral>(assign->value) &&
        !use.is_written && (meaning.is_size() || meaning.kind == Meaning::Kind::Reach)) {
      values_.links.push_back({name, std::string(module_.text(assign->value))});
    }
  }

  /// In a game it would stand in an `if`. One that has the lesson's name keeps the lesson's terms.
  std::string usual_reading() const {
    if (!signature_.gives_yes_or_no ||
        module_.get<syntax::Function>(function_).name == signature_.function)
      return "result";
    bool gives_anything = false;
    bool gives_tuples = false;
    bool all_start_with_a_flag = true;
    bool is_always_a_flag = true;
    const syntax::NodeIds& body = module_.get<syntax::Function>(function_).body;
    for (const auto& [id, giving] : module_.all<syntax::Return>()) {
      if (module_[id].function != function_) continue;
      gives_anything = gives_anything || giving.value != syntax::no_node;
      const syntax::NodeIds* items = module_.written_items(giving.value);
      gives_tuples = gives_tuples || (items != nullptr && !items->empty());
      all_start_with_a_flag = all_start_with_a_flag && items != nullptr && !items->empty() &&
                              module_.is<syntax::BoolLiteral>(items->front());
      is_always_a_flag =
          is_always_a_flag && module_.is<syntax::BoolLiteral, syntax::Compare>(giving.value);
    }
    if (!gives_anything) {
      throw Error(module_.place(function_),
                  say("`{function}` returns nothing, so it cannot say whether these bodies hit.",
                      "function"_a = outline_.title_of(function_)));
    }
    if (gives_tuples) return all_start_with_a_flag ? "result[0]" : "result";
    return is_always_a_flag && module_.is<syntax::Return>(body.back()) ? "result" : "bool(result)";
  }

  std::string reading() {
    const BindingNote* note = find_item(notes_, result_link, &BindingNote::name);
    const std::string chosen = note != nullptr ? note->value : usual_reading();
    if (!std::ranges::contains(result_readings(), chosen))
      throw Error(note->place,
                  fmt::format("A result can be read as {}.", listed(result_readings(), "or")));
    if (signature_.gives_yes_or_no || note != nullptr)
      values_.links.push_back({std::string(result_link), chosen});
    return chosen == "result" && after_.contains("bodies_in") ? "hitbox_stand_ins.bodies_in(result)"
                                                              : chosen;
  }

  std::string whole_function() {
    const auto bodies =
        as_words(signature_.parameters, [](const Parameter& it) { return "$" + it.name; });
    const std::string callee = outline_.title_of(function_);
    const std::string text =
        fmt::format("def {}({}):\n{}    $result = {}({})\n{}    return {}\n",
                    values_.fresh_name("run_on_bodies"), fmt::join(bodies, ", "), before_, callee,
                    fmt::join(arguments_, ", "), after_, marked_result(reading()));
    const auto is_taken = [&](const std::string& name) {
      return callee.substr(0, callee.find('.')) == name ||
             std::ranges::contains(uses_.globals, name, &Uses::Named::name);
    };
    const bool clashes = is_taken("result") ||
                         std::ranges::any_of(signature_.parameters, is_taken, &Parameter::name);
    return with_bodies_as(text, clashes ? "the_" : "");
  }

  static std::string marked_result(std::string reading) {
    return reading.insert(reading.find("result"), "$");
  }

  const Outline& outline_;
  const syntax::Module& module_;
  syntax::NodeId function_;
  const Signature& signature_;
  std::span<const BindingNote> notes_;
  Uses uses_;
  Match match_;
  ValueWriter values_;
  Adapter adapter_;
  std::vector<std::string> arguments_;
  std::string before_;
  std::string after_;
};

}  // namespace

Adapter write_adapter(const Outline& outline, syntax::NodeId function, const Signature& signature,
                      std::span<const BindingNote> notes) {
  return AdapterWriter(outline, function, signature, notes).write();
}

}  // namespace hitbox::lesson
