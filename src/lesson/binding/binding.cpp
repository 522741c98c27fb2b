#include "lesson/binding/binding.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/say.hpp"
#include "base/sizes.hpp"
#include "base/words.hpp"
#include "lesson/binding/java_adapter.hpp"
#include "lesson/binding/readable.hpp"
#include "lesson/binding/slicing.hpp"
#include "lesson/truth.hpp"
#include "script/syntax/parser.hpp"

namespace hitbox::lesson {
namespace {

constexpr std::string_view way_to_a_whole_game =
    "If this file is a whole game, open it as one: `hitbox FILE`, or File > Open.";

/// One of the file's functions, and how it would be bound.
struct Contender {
  syntax::NodeId function = syntax::no_node;
  std::optional<Adapter> adapter;
  std::optional<Error> error;
  int score = 0;
};

Readable prepared(const Source& code) {
  Readable readable = readable_part(code);
  if (readable.module.has_braces()) {
    readable.module = script::parse({code.file, with_plain_arrows(readable.module)});
  } else if (const auto respelt = without_mouse_and_pictures(readable.module))
    readable.module = syntax::parse(*respelt, code.file);
  return readable;
}

class Binder {
 public:
  Binder(const Source& code, const Signature& signature, const IsLesson& is_lesson,
         const script::Resolver& resolver)
      : code_(code),
        signature_(signature),
        is_lesson_(is_lesson),
        resolver_(resolver),
        notes_(binding_notes(code)),
        readable_(prepared(code)),
        module_(readable_.module),
        outline_(module_, is_lesson) {}

  BoundProgram bound() {
    const BindingNote* choice = find_item(notes_, function_link, &BindingNote::name);
    const std::string& wanted = choice != nullptr ? choice->value : signature_.function;
    const auto* gap =
        find_item(readable_.gaps, wanted.substr(wanted.rfind('.') + 1), &Readable::Gap::function);
    if (gap != nullptr) throw Error(gap->error);
    const syntax::NodeId named = function_called(wanted);
    if (choice != nullptr && named == syntax::no_node) {
      throw Error(choice->place, fmt::format("There is no function called `{}`.", wanted));
    }
    const Contender best = named != syntax::no_node ? contender(named, notes_) : best_contender();
    if (!readable_.gaps.empty() && !forgives_gaps(best)) throw Error(readable_.gaps.front().error);
    if (is_plain() && runs_as_it_is(best)) {
      script::Program program = script::Program::of_functions(code_, resolver_);
      if (!best.adapter || program.soon_sets_up()) return {std::move(program), {}};
    }
    if (!best.adapter) throw refusal(best);
    return adapted(best);
  }

 private:
  std::string name_of(syntax::NodeId function) const { return usual_name(outline_, function); }

  /// Of several, one that has a parameter for each body, and then one that is not a method.
  syntax::NodeId function_called(const std::string& name) const {
    syntax::NodeId found = syntax::no_node;
    const auto rank = [&](syntax::NodeId id) {
      return std::pair(takes_each_body(id), outline_.class_of(id) == syntax::no_node);
    };
    for (const syntax::NodeId id : outline_.functions()) {
      if (name_of(id) != name && outline_.title_of(id) != name) continue;
      if (found == syntax::no_node || rank(id) >= rank(found)) found = id;
    }
    return found;
  }

  bool takes_each_body(syntax::NodeId id) const {
    const syntax::NodeIds& all = module_.get<syntax::Function>(id).parameters;
    const bool has_self = module_.takes_self(id) ||
                          (outline_.class_of(id) != syntax::no_node && !module_.has_braces() &&
                           !is_decorated(module_, id, "staticmethod"));
    const auto needed = std::ranges::count(all, syntax::no_node, [&](auto it) {
      return module_.get<syntax::Parameter>(it).default_value;
    });
    const auto count = std::ssize(signature_.parameters) + (has_self ? 1 : 0);
    return needed <= count && count <= std::ssize(all);
  }

  /// Whether a page would start in it, if nothing were bound.
  bool is_usual_entry(syntax::NodeId id) const {
    const auto fits = [&](syntax::NodeId other) { return takes_each_body(other); };
    const bool is_reachable =
        outline_.class_of(id) == syntax::no_node || module_.is<syntax::Class>(module_[id].parent);
    return is_reachable && fits(id) &&
           (name_of(id) == signature_.function ||
            std::ranges::count_if(outline_.functions(), fits) == 1);
  }

  bool is_plain() const {
    return notes_.empty() && readable_.gaps.empty() && !outline_.is_from_a_project();
  }

  /// An answer that was written for the page is run as it stands, slips and all, so that the
  /// learner is told of them.
  bool runs_as_it_is(const Contender& best) const {
    if (best.function == syntax::no_node) return true;
    const bool is_named = name_of(best.function) == signature_.function;
    if (!best.adapter) {
      const std::size_t count = module_.get<syntax::Function>(best.function).parameters.size();
      return is_usual_entry(best.function) ||
             (is_named ? count <= signature_.parameters.size() + 1
                       : !suggests_collision(name_of(best.function)));
    }
    const Adapter& adapter = *best.adapter;
    if (!is_usual_entry(best.function)) return is_named && has_the_pages_names(best.function);
    if (is_named && (adapter.keeps_order || !adapter.left_out.empty())) return true;
    return (adapter.keeps_order && !adapter.binds_more && adapter.left_out.empty()) ||
           (is_named && adapter.passes_bodies && has_the_pages_names(best.function));
  }

  bool has_the_pages_names(syntax::NodeId function) const {
    const auto& all = module_.get<syntax::Function>(function).parameters;
    return !all.empty() && std::ranges::all_of(all, [&](syntax::NodeId id) {
      const std::string& name = module_.get<syntax::Parameter>(id).name;
      return is_self(name) ? !is_about_self(function)
                           : std::ranges::contains(signature_.parameters, name, &Parameter::name);
    });
  }

  bool is_about_self(syntax::NodeId function) const {
    return !takes_each_body(function) &&
           module_.text(function).contains(module_.has_braces() ? "this." : "self.");
  }

  /// In an answer to a task, what does not parse is a slip. In a project it may be beyond us.
  bool forgives_gaps(const Contender& best) const {
    if (best.function == syntax::no_node) return false;
    const bool is_likely = suggests_collision(name_of(best.function));
    const auto is_missed = [&](const Readable::Gap& gap) {
      const bool is_called =
          !gap.function.empty() && module_.text(best.function).contains(gap.function + "(");
      return is_called || ((!best.adapter || !is_likely) && suggests_collision(gap.function));
    };
    return std::ranges::none_of(readable_.gaps, is_missed) &&
           (outline_.is_from_a_project() ||
            (is_likely && name_of(best.function) != signature_.function));
  }

  Contender contender(syntax::NodeId function, std::span<const BindingNote> notes) const {
    Contender made{function};
    try {
      made.adapter = write_adapter(outline_, function, signature_, notes);
    } catch (const Error& error) {
      made.error = error;
    }
    made.score = name_score(name_of(function), signature_) + result_score(function);
    if (!made.adapter) return made;
    made.score += made.adapter->fit;
    if (is_plain() && made.adapter->keeps_order && is_usual_entry(function) &&
        result_score(function) >= 0)
      made.score += 8;
    return made;
  }

  /// Whether it looks as if it gives a yes or a no, where that is wanted.
  int result_score(syntax::NodeId function) const {
    if (!signature_.gives_yes_or_no) return 0;
    int score = -8;
    for (const auto& [id, giving] : module_.all<syntax::Return>()) {
      if (module_[id].function != function || giving.value == syntax::no_node) continue;
      const std::string_view callee = module_.is<syntax::Call>(giving.value)
                                          ? module_.text(module_.callee_of(giving.value))
                                          : "";
      const bool is_flag =
          module_.is<syntax::BoolLiteral, syntax::Compare, syntax::Logical, syntax::Unary>(
              giving.value) ||
          suggests_collision(callee);
      const bool is_number =
          module_.is<syntax::Binary>(giving.value) || callee.ends_with("sqrt") ||
          callee.ends_with("hypot") ||
          outline_.meaning(module_.name_at(giving.value)).kind != Meaning::Kind::Unknown;
      score = std::max(score, is_flag ? 4 : is_number ? -6 : 0);
    }
    return score;
  }

  std::vector<Contender> contenders() const {
    constexpr std::size_t most = 200;
    std::vector<Contender> all;
    for (const syntax::NodeId id : outline_.functions() | std::views::take(most))
      all.push_back(contender(id, {}));
    return all;
  }

  /// One that cannot be bound still wins over one that is plainly no collision test, so that the
  /// learner hears why.
  Contender best_contender() const {
    const std::vector<Contender> all = contenders();
    const auto rank = [&](const Contender& it) {
      const int likelihood =
          name_score(name_of(it.function), signature_) + result_score(it.function);
      return std::pair(it.adapter && (likelihood >= 0 || all.size() == 1) ? 2
                       : likelihood > 4                                   ? 1
                       : it.adapter                                       ? 0
                                                                          : -1,
                       it.score);
    };
    if (all.empty()) return {};
    const Contender& best = *std::ranges::max_element(all, {}, rank);
    return notes_.empty() ? best : contender(best.function, notes_);
  }

  Error refusal(const Contender& best) const {
    if (best.function == syntax::no_node) {
      return {{code_.file, 1, 1},
              in_a_row(
                  {"This file has no function to run on the page's bodies.", way_to_a_whole_game})};
    }
    const bool is_a_game = module_.source.contains("set_mode");
    return {
        best.error->place(),
        in_a_row({best.error->message(), is_a_game || notes_.empty() ? way_to_a_whole_game : ""})};
  }

  BoundProgram adapted(const Contender& best) const {
    const Slice slice = slice_for(outline_, *best.adapter, is_lesson_);
    Binding binding{outline_.title_of(best.function), {}, best.adapter->links};
    for (const Contender& other : contenders()) {
      if (other.function == best.function || (other.adapter && result_score(other.function) >= 0))
        binding.functions.push_back(outline_.title_of(other.function));
    }
    std::set<int> lines;
    for (const syntax::NodeId id : best.adapter->left_out)
      lines.insert(module_[id].range.begin.line);
    binding.lines_left_out.assign(lines.begin(), lines.end());
    return {script::Program::with_adapter({code_.file, slice.own}, slice.adapter, resolver_),
            std::move(binding)};
  }

  const Source& code_;
  const Signature& signature_;
  const IsLesson& is_lesson_;
  const script::Resolver& resolver_;
  std::vector<BindingNote> notes_;
  Readable readable_;
  const syntax::Module& module_;
  Outline outline_;
};

}  // namespace

int name_score(std::string_view name, const Signature& signature) {
  int score = suggests_collision(name) ? 6 : 0;
  for (const std::string& word : words_of_name(name)) {
    const auto is_here = [&](const Parameter& it) {
      return std::ranges::any_of(it.shapes,
                                 [&](auto shape) { return suggests_shape(word, shape); });
    };
    const auto is_a_shape = [&](auto kind) {
      return suggests_shape(word, static_cast<geometry::ShapeKind>(kind));
    };
    if (std::ranges::any_of(signature.parameters, is_here))
      score += 2;
    else if (std::ranges::any_of(
                 std::views::iota(0, static_cast<int>(geometry::shape_names.size())), is_a_shape))
      score -= 3;
  }
  return score;
}

Signature signature_of(const Rule& rule) {
  return {rule.function, rule.parameters, rule.truth->form == AnswerForm::YesOrNo};
}

std::string importable_text(const script::Program& program, const Signature& signature) {
  const syntax::Module& whole = *program.adapter();
  const auto names = as_words(signature.parameters, &Parameter::name);
  if (whole.language == syntax::Language::Java) {
    return fmt::format("{}Object {}(Body_ {}) {{ return {}({}); }}\n", whole.source,
                       signature.function, fmt::join(names, ", Body_ "), script::java::adapter_name,
                       fmt::join(names, ", "));
  }
  TextEdits edits;
  // The learner's function may have that name already.
  for (const syntax::NodeId id : whole.body) {
    const auto* function = whole.get_if<syntax::Function>(id);
    if ((function == nullptr && !whole.has_braces()) ||
        named_value(whole, id).first != signature.function)
      continue;
    for (const auto& [mention, name] : whole.all<syntax::Name>()) {
      if (name.name == signature.function) edits.replace(whole[mention].range, "own_" + name.name);
    }
    if (function == nullptr) continue;
    const syntax::Position start = whole[id].range.begin;
    syntax::Position end = start;
    end.byte = static_cast<std::uint32_t>(
        whole.source.find(function->name, start.byte + (whole.has_braces() ? 8 : 3)));
    edits.replace({start, end}, whole.has_braces() ? "function own_" : "def own_");
  }
  const std::string bodies = fmt::format("{}", fmt::join(names, ", "));
  return fmt::format(
      fmt::runtime(whole.has_braces() ? "{0}\nfunction {1}({2}) {{ return {3}({2}); }}\n"
                                      : "{0}\ndef {1}({2}):\n    return {3}({2})\n"),
      edits.applied_to(whole.source), signature.function, bodies,
      whole.get<syntax::Function>(whole.body.back()).name);
}

BoundProgram bind(const Source& code, const Signature& signature, const IsLesson& is_lesson,
                  const script::Resolver& resolver) {
  if (code.text.size() > megabyte) return {script::Program(code), {}};  // Says that it is too long.
  if (syntax::language_of_file(code.file) == syntax::Language::Java)
    return bind_java(code, signature, resolver);
  return Binder(code, signature, is_lesson, resolver).bound();
}

}  // namespace hitbox::lesson
