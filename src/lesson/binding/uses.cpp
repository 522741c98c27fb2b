#include "lesson/binding/uses.hpp"

#include <algorithm>
#include <ranges>
#include <span>

#include "base/items.hpp"
#include "base/words.hpp"
#include "script/syntax/names.hpp"

// An abstract interpretation, in which a value is the set of `Use`s that it may be. Each statement
// is visited once, in order, and a call of one of the file's own functions is followed into it.

namespace hitbox::lesson {

class UseTracer {
 public:
  UseTracer(Uses& uses, const Outline& outline)
      : uses_(uses), outline_(outline), module_(outline.module()) {}

  void trace(syntax::NodeId function) {
    own_class_ = outline_.class_of(function);
    std::vector<Flow> given;
    for (const syntax::NodeId id : module_.get<syntax::Function>(function).parameters) {
      uses_.parameters.push_back({module_.get<syntax::Parameter>(id).name, fresh(id)});
      given.push_back({{uses_.parameters.back().use}});
    }
    if (module_.takes_self(function)) self_ = uses_.parameters.front().use;
    enter(function, given);
  }

 private:
  using NodeId = syntax::NodeId;
  static constexpr NodeId none = syntax::no_node;

  struct Flow {
    std::vector<Use*> uses;
    std::vector<Flow> items;  ///< If it is a tuple or a list that is written out.

    void merge(const Flow& other) {
      constexpr std::size_t most = 16;
      for (Use* use : other.uses) {
        if (uses.size() < most && !std::ranges::contains(uses, use)) uses.push_back(use);
      }
      items.resize(std::max(items.size(), other.items.size()));
      for (std::size_t at = 0; at < other.items.size(); ++at) items[at].merge(other.items[at]);
    }
  };
  struct Activation {
    NodeId function = none;
    std::map<std::string, Flow, std::less<>> variables;
    Flow result;
  };

  Use* fresh(NodeId at) { return &uses_.all_.emplace_back(Use{.first = at}); }
  Use* filled(Use*& slot, NodeId at) { return slot != nullptr ? slot : slot = fresh(at); }

  void note_read(Use& use) const {
    use.is_read = true;
    if (idle_call_ == none)
      use.is_needed = true;
    else
      use.idle_calls.push_back(idle_call_);
  }

  Flow read(Flow flow) const {
    for (Use* use : flow.uses) note_read(*use);
    return flow;
  }

  static void write(const Flow& flow) {
    for (Use* use : flow.uses) {
      use->is_written = true;
      use->is_written_first = use->is_written_first || !use->is_read;
    }
  }

  static Flow marked(Flow flow, bool Use::* mark) {
    for (Use* use : flow.uses) use->*mark = true;
    return flow;
  }

  Flow part(const Flow& whole, const auto& pick) {
    return {transformed(whole.uses, [&](Use* use) -> Use* { return pick(*use); })};
  }
  Flow field(const Flow& whole, const std::string& name, NodeId at) {
    return part(whole, [&](Use& use) { return filled(use.fields[name], at); });
  }
  Flow item(const Flow& whole, std::size_t index, NodeId at) {
    Flow found = part(whole, [&](Use& use) {
      while (use.items.size() <= index) use.items.push_back(fresh(at));
      return use.items[index];
    });
    if (index < whole.items.size()) found.merge(whole.items[index]);
    return found;
  }
  Flow each(const Flow& whole, NodeId at) {
    Flow found = part(whole, [&](Use& use) { return filled(use.each, at); });
    for (const Flow& one : whole.items) found.merge(one);
    return found;
  }

  Flow enter(NodeId function, std::span<const Flow> given,
             const std::map<std::string, Flow>& named = {}) {
    constexpr std::size_t deepest = 8;
    if (calls_.size() == deepest || std::ranges::contains(calls_, function, &Activation::function))
      return {};
    const auto& defined = module_.get<syntax::Function>(function);
    Activation& call = calls_.emplace_back(function);
    for (const syntax::Variable& variable : syntax::Names(module_, {function}).variables()) {
      if (variable.scope != none) call.variables[variable.name];
    }
    for (std::size_t at = 0; at < std::min(given.size(), defined.parameters.size()); ++at)
      call.variables[module_.get<syntax::Parameter>(defined.parameters[at]).name] = given[at];
    for (const NodeId id : defined.parameters) {
      const auto& parameter = module_.get<syntax::Parameter>(id);
      assign(parameter.target, Flow(call.variables[parameter.name]));
    }
    for (const auto& [name, flow] : named) call.variables[name] = flow;
    const NodeId outer = std::exchange(idle_call_, none);
    for (const NodeId statement : defined.body) visit(statement);
    idle_call_ = outer;
    Flow result = std::move(call.result);
    calls_.pop_back();
    return result;
  }

  Flow variable(NodeId id) {
    const std::string name(module_.name_at(id));
    const auto& own = calls_.back().variables;
    if (const auto found = own.find(name); found != own.end()) return found->second;
    if (!outline_.is_variable(name) && (outline_.has(name) || !outline_.other_import(name).empty()))
      return {};
    const auto* known = find_item(uses_.globals, name, &Uses::Named::name);
    return {{(known != nullptr ? *known : uses_.globals.emplace_back(name, fresh(id))).use}};
  }

  /// What the file gives a name such as `X` in `box[X]`; else the expression itself.
  NodeId constant_behind(NodeId id) const {
    const std::string_view name = module_.name_at(id);
    if (name.empty() || calls_.back().variables.contains(name)) return id;
    const syntax::NodeIds givers = outline_.givers(name);
    const auto* assign = givers.size() == 1 ? module_.get_if<syntax::Assign>(givers[0]) : nullptr;
    return assign != nullptr ? assign->value : id;
  }

  Flow subscript(const syntax::Subscript& it, NodeId id) {
    constexpr std::int64_t longest = 8;
    const Flow whole = visit(it.object);
    const NodeId place = constant_behind(it.index);
    if (const auto* key = module_.get_if<syntax::StringLiteral>(place)) {
      if (module_.has_braces()) return field(whole, key->value, id);
      return part(whole, [&](Use& use) { return filled(use.keys[key->value], id); });
    }
    const auto* index = module_.get_if<syntax::IntLiteral>(place);
    if (index != nullptr && index->value < longest)
      return item(whole, static_cast<std::size_t>(index->value), id);
    visit(it.index);
    return module_.is<syntax::Slice>(it.index) ? whole : each(whole, id);
  }

  void assign(NodeId target, const Flow& value) {
    if (const syntax::NodeIds* targets = module_.written_items(target)) {
      const auto names = as_words(*targets, [&](NodeId id) { return module_.name_at(id); });
      for (Use* use : value.uses) {
        if (use->names.empty()) use->names = names;
      }
      for (std::size_t at = 0; at < targets->size(); ++at)
        assign((*targets)[at], item(value, at, target));
    } else if (const auto* pattern = module_.get_if<syntax::ObjectLiteral>(target)) {
      for (const NodeId id : pattern->members) {
        if (const auto* named = module_.get_if<syntax::Property>(id))
          assign(named->value, read(field(value, named->name, id)));
      }
    } else if (const auto* attribute = module_.get_if<syntax::Attribute>(target)) {
      write(field(visit(attribute->object), attribute->name, target));
    } else if (const auto* indexed = module_.get_if<syntax::Subscript>(target)) {
      write(subscript(*indexed, target));
    } else if (module_.is<syntax::Name>(target)) {
      const auto own = calls_.back().variables.find(module_.name_at(target));
      if (own != calls_.back().variables.end()) return own->second.merge(value);
      write(variable(target));
    }
  }

  /// The file's own method of this name, unless the name says plainly what a body would give.
  NodeId own_method(const Use& use, const std::string& name) const {
    const auto method_in = [&](NodeId type) {
      const NodeId found = outline_.member(type, name);
      return module_.is<syntax::Function>(found) ? found : none;
    };
    if (&use == self_ && method_in(own_class_) != none) return method_in(own_class_);
    if (&use == self_) return none;
    NodeId found = method_in(own_class_);
    for (const NodeId type : outline_.classes()) found = found != none ? found : method_in(type);
    const bool takes_nothing =
        found != none && module_.get<syntax::Function>(found).parameters.size() == 1;
    return takes_nothing && outline_.meaning(name).kind != Meaning::Kind::Unknown ? none : found;
  }

  Flow attribute(const syntax::Attribute& it, NodeId id, std::vector<Flow>* arguments = nullptr) {
    if (outline_.needs_a_game(id) && idle_call_ != none) uses_.game_calls.push_back(idle_call_);
    if (outline_.needs_a_game(id) && idle_call_ == none && uses_.needed_game == none)
      uses_.needed_game = id;
    Flow result;
    for (Use* use : visit(it.object).uses) {
      const NodeId method = own_method(*use, it.name);
      const bool is_run = arguments != nullptr || is_getter(module_, method);
      // A method that only draws or plays a sound is left out, with its call.
      if (method == none || !is_run || (idle_call_ != none && !outline_.can_run(method))) {
        result.merge(read(field({{use}}, it.name, id)));
        continue;
      }
      use->methods[it.name] = method;
      std::vector<Flow> given = arguments != nullptr ? *arguments : std::vector<Flow>{};
      if (module_.has_braces() ? module_.takes_self(method)
                               : !is_decorated(module_, method, "staticmethod"))
        given.insert(given.begin(), {{use}});
      result.merge(enter(method, given));
      if (arguments != nullptr) was_own_call_ = true;
    }
    return result;
  }

  /// What Python's and pygame's functions want of their arguments.
  Flow library_call(std::string_view name, const std::vector<Flow>& given, const syntax::Call& it) {
    const NodeId id = it.callee;
    if (name == "isinstance" && given.size() == 2) {
      const NodeId type = outline_.definition(module_.name_at(it.arguments.back()));
      for (Use* use : given.front().uses) {
        if (module_.is<syntax::Class>(type)) use->classes.push_back(type);
      }
    }
    const bool takes_one = given.size() == 1;
    Flow result;
    for (const Flow& flow : given) {
      if (module_.has_braces() && given.size() <= 2 && has_word("dist sub add dot equals", name)) {
        for (const char* used : {"x", "y"}) read(field(flow, used, id));
      } else if ((takes_one &&
                  has_word("collidepoint distance_to distance_squared_to Vector2 array", name)) ||
                 (given.size() == 2 && name == "dist")) {
        item(flow, 1, id);
      } else if (takes_one && has_word("Rect colliderect contains clip union clamp", name)) {
        marked(flow, &Use::is_rect);
      } else if (has_word("collidelist collidelistall", name)) {
        marked(read(each(flow, id)), &Use::is_rect);
      } else if (has_word("collide_rect collide_circle collide_mask", name)) {
        const Flow rect = marked(read(field(flow, "rect", id)), &Use::is_rect);
        for (const char* used : {"centerx", "centery", "width", "height"})
          read(field(rect, used, id));
        marked(read(field(rect, "colliderect", id)), &Use::is_called);
        if (name != "collide_rect")
          read(field(flow, name == "collide_mask" ? "mask" : "radius", id));
      } else if (has_word("list tuple reversed sorted", name)) {
        result.merge(flow);
      } else if (name == "enumerate") {
        result.items = {{.items = {{}, each(flow, id)}}};
      } else if (has_word("abs min max int float round pow sqrt hypot", name) &&
                 (!takes_one || name[0] != 'm')) {
        marked(flow, &Use::is_compared);
      }
    }
    return result;
  }

  /// `coins.some((coin) => ...)`. Tells whether it is such a call.
  bool visit_with_callback(const syntax::Call& it) {
    const auto* method = module_.get_if<syntax::Attribute>(it.callee);
    if (method == nullptr || it.arguments.empty() || !module_.has_braces()) return false;
    const auto* value = module_.get_if<syntax::FunctionValue>(it.arguments.front());
    const NodeId callback = value != nullptr ? value->function : it.arguments.front();
    if (!module_.is<syntax::Function, syntax::Lambda>(callback)) return false;
    const NodeId outer = std::exchange(idle_call_, none);
    const Flow items = each(visit(method->object), callback);
    const syntax::NodeIds parts = module_.children(callback);
    const std::size_t first = module_.takes_self(callback) ? 1 : 0;
    if (const auto* own =
            first < parts.size() ? module_.get_if<syntax::Parameter>(parts[first]) : nullptr) {
      calls_.back().variables[own->name].merge(items);
      assign(own->target, items);
    }
    for (const NodeId part : parts) visit(part);
    idle_call_ = outer;
    return true;
  }

  Flow call(const syntax::Call& it) {
    if (visit_with_callback(it)) return {};
    std::vector<Flow> given;
    std::map<std::string, Flow> named;
    for (const NodeId argument : it.arguments) {
      if (const auto* keyword = module_.get_if<syntax::Keyword>(argument)) {
        named[keyword->name] = visit(keyword->value);
      } else if (const auto* starred = module_.get_if<syntax::Starred>(argument)) {
        item(visit(starred->value), 1, argument);
      } else {
        given.push_back(visit(argument));
      }
    }
    const auto* method = module_.get_if<syntax::Attribute>(it.callee);
    NodeId own =
        outline_.definition(module_.name_at(method != nullptr ? method->object : it.callee));
    if (module_.is<syntax::Class>(own)) {
      own = outline_.member(own, method != nullptr ? method->name : "__init__");
      if (method == nullptr || module_.has_braces() || is_decorated(module_, own, "classmethod"))
        given.insert(given.begin(), Flow{});
    }
    if (module_.is<syntax::Function>(own)) {
      if (idle_call_ == none || outline_.can_run(own)) return enter(own, given, named);
      uses_.game_calls.push_back(idle_call_);
      return {};
    }
    Flow callee = method != nullptr ? attribute(*method, it.callee, &given) : visit(it.callee);
    if (std::exchange(was_own_call_, false)) return callee;
    Flow result =
        library_call(method != nullptr ? method->name : module_.name_at(it.callee), given, it);
    marked(callee, &Use::is_called);
    if (!it.arguments.empty()) marked(callee, &Use::has_arguments);
    if (it.arguments.empty()) result.merge(callee);
    return result;
  }

  /// A sum or a difference may be of vectors, and what is done with it says so.
  Flow arithmetic(syntax::BinaryOperator op, NodeId left, NodeId right) {
    Flow both = visit(left);
    both.merge(visit(right));
    both = marked({both.uses}, &Use::is_in_arithmetic);
    return op == syntax::BinaryOperator::Subtract || op == syntax::BinaryOperator::Add ? both
                                                                                       : Flow{};
  }

  void loop(NodeId target, NodeId iterable) { assign(target, each(visit(iterable), target)); }

  Flow visit(NodeId id) {
    using namespace script::syntax;
    if (id == none || --allowance_ < 0) return {};
    if (module_.is<Name>(id)) return read(variable(id));
    if (const auto* it = module_.get_if<Attribute>(id)) return attribute(*it, id);
    if (const auto* it = module_.get_if<Subscript>(id)) return read(subscript(*it, id));
    if (const auto* it = module_.get_if<Call>(id)) return call(*it);
    if (const auto* it = module_.get_if<Binary>(id)) return arithmetic(it->op, it->left, it->right);
    if (const NodeIds* items = module_.written_items(id)) {
      // Only so deep, or `t = (t, t)` would double it in each line.
      Flow whole{.items = transformed(*items, [&](NodeId one) { return visit(one); })};
      for (Flow& one : whole.items) {
        for (Flow& inner : one.items) inner.items.clear();
      }
      return whole;
    }
    if (const auto* it = module_.get_if<Conditional>(id)) {
      visit(it->condition);
      Flow either = visit(it->then);
      either.merge(visit(it->otherwise));
      return either;
    }
    visit_other(id);
    return {};
  }

  void visit_other(NodeId id) {
    using namespace script::syntax;
    NodeIds inside = module_.children(id);
    const auto needs_a_page = [&](NodeId target) {
      bool needs = false;
      walk(module_, target, [&](NodeId part) { needs = needs || outline_.needs_a_game(part); });
      return needs && module_.has_braces();
    };
    if (const auto* it = module_.get_if<Assign>(id)) {
      if (needs_a_page(it->targets.front())) return uses_.game_calls.push_back(id);
      const Flow value = visit(it->value);
      for (const NodeId target : it->targets) assign(target, value);
      inside.clear();
    } else if (const auto* update = module_.get_if<AugmentedAssign>(id)) {
      arithmetic(update->op, update->target, update->value);
      return assign(update->target, {});
    } else if (const auto* each_one = module_.get_if<For>(id)) {
      loop(each_one->target, each_one->iterable);
      inside.erase(inside.begin(), inside.begin() + 2);
    } else if (const auto* clause = module_.get_if<ForClause>(id)) {
      loop(clause->target, clause->iterable);
      inside = clause->conditions;
    } else if (const auto* made = module_.get_if<Comprehension>(id)) {
      inside = made->clauses;
      inside.insert(inside.end(), {made->element, made->value});
    } else if (const auto* giving = module_.get_if<Return>(id)) {
      const Flow value = visit(giving->value);
      return calls_.back().result.merge(value);
    } else if (const auto* compare = module_.get_if<Compare>(id);
               compare != nullptr && compare->ops.front() < CompareOperator::Equal) {
      for (const NodeId operand : std::exchange(inside, {}))
        marked(visit(operand), &Use::is_compared);
    } else if (module_.is<syntax::Parameter>(id)) {
      inside.clear();
    }
    if (module_.is<New>(id)) inside.erase(inside.begin());
    const bool is_idle = module_.is<ExpressionStatement>(id) && module_.is<Call>(inside.front());
    const NodeId outer = std::exchange(idle_call_, is_idle ? id : idle_call_);
    for (const NodeId child : inside) visit(child);
    idle_call_ = outer;
  }

  Uses& uses_;
  const Outline& outline_;
  const syntax::Module& module_;
  NodeId own_class_ = none;
  Use* self_ = nullptr;
  std::deque<Activation> calls_;
  NodeId idle_call_ = none;  ///< The statement being visited, if it is only a call.
  bool was_own_call_ = false;
  int allowance_ = 20'000;  ///< Of nodes to visit.
};

Uses::Uses(const Outline& outline, syntax::NodeId function) {
  UseTracer(*this, outline).trace(function);
}

}  // namespace hitbox::lesson
