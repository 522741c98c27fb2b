#include <algorithm>
#include <cstdlib>
#include <utility>

#include "views/braced/translator.hpp"

namespace hitbox::views {

void Translator::for_statement(NodeId id, const syntax::For& loop) {
  if (loop.otherwise != no_node) refuse(loop.otherwise, "after a loop is found only in Python");
  syntax::walk(module_, loop.target, [&](NodeId part) {
    if (!module_.is<syntax::Tuple>(part) && !declarations_.in_place.contains(part)) {
      refuse(part,
             "is a loop's variable that is also used outside the loop. Give the loop its own");
    }
  });
  const auto* made = module_.get_if<syntax::Call>(loop.iterable);
  const std::string called = made == nullptr ? "" : scopes_.library_name(made->callee);
  const auto* pair = module_.get_if<syntax::Tuple>(loop.target);
  const auto count = as_count(module_, loop.iterable);
  if (called == "range" && count) {
    sheet_.add(id, counting_heading(id, loop, *count));
  } else if (called == "enumerate" && made->arguments.size() == 1 && pair != nullptr &&
             pair->items.size() == 2) {
    indexed_loop(id, pair->items[0], pair->items[1], made->arguments.front());
  } else if (cpp_ && effects_.may_resize(loop.iterable, id)) {
    note(
        "This loop changes the length of its own list. In C++, a for (item : list) loop could "
        "crash, so this view counts through the list, as Python does.");
    indexed_loop(id, no_node, loop.target, loop.iterable);
  } else {
    const Phrase list = looped_list(loop.iterable);
    sheet_.add(id, fill(pick("for ($0 of $1) {", "for ($0 : $1) {"),
                        {loop_variable(loop.target, typing_.of(loop.iterable).item()), list}));
  }
  block(loop.body);
  close(id);
}

Phrase Translator::counting_heading(NodeId id, const syntax::For& loop, const Count& count) {
  if (!is_constant(loop.target) || scopes_.variable(loop.target) == nullptr) {
    refuse(loop.target, "is a loop's counter that is also set elsewhere");
  }
  const Phrase counter = expression(loop.target);
  Phrase start = fill(pick("let $0 = $1", "int $0 = $1"),
                      {counter, count.start == no_node ? fill("0") : index(count.start)});
  if (!typing_.of(count.stop).present().is_number()) refuse_unknown(count.stop);
  Phrase stop = operand(count.stop, Binding::Sum);
  // Python works out where to stop just once.
  if (effects_.has_effects(count.stop) || effects_.may_alter(count.stop, id)) {
    const Phrase end = unused_name(id, "end");
    start += fill(", $0 = $1", {end, index(count.stop)});
    stop = end;
  }
  const auto stride = std::abs(count.step);
  const auto step = count.step > 0 ? stride == 1 ? "$0++" : "$0 += $1"
                    : stride == 1  ? "$0--"
                                   : "$0 -= $1";
  return fill(count.step > 0 ? "for ($0; $1 < $2; $3) {" : "for ($0; $1 > $2; $3) {",
              {start, counter, stop,
               fill(step, {counter, word(TokenKind::Number, std::to_string(stride))})});
}

void Translator::indexed_loop(NodeId id, NodeId counter, NodeId target, NodeId list) {
  const Phrase items = looped_list(list);
  const Phrase count = counter == no_node ? unused_name(id, "i") : expression(counter);
  const Phrase item = loop_variable(target, typing_.of(list).item());
  if (counter != no_node && (scopes_.variable(counter) == nullptr || !is_constant(counter))) {
    refuse(counter, "is a loop's counter that is also set elsewhere");
  }
  if (!cpp_) {
    const Phrase inner =
        module_.is<syntax::Tuple>(target) ? fill("[$0]", {names_in(target)}) : expression(target);
    return sheet_.add(id, fill(is_constant(target) ? "for (const [$0, $1] of @2.entries()) {"
                                                   : "for (let [$0, $1] of @2.entries()) {",
                               {count, inner, items}));
  }
  if (effects_.is_fresh(list) ||
      (typing_.of(list).item().is_container() && effects_.may_resize(list, id)))
    refuse_unknown(list);
  sheet_.add(id, fill("for (int $0 = 0; $0 < int(@1.size()); $0++) {", {count, items}));
  sheet_.indent();
  sheet_.add_extra(id, fill("$0 = @1[$2];", {item, items, count}));
  sheet_.outdent();
}

Phrase Translator::loop_variable(NodeId target, const Type& item) {
  const bool unpacks = module_.is<syntax::Tuple>(target);
  if (unpacks && !item.is(Kind::Tuple) && (cpp_ || !item.is(Kind::List))) refuse_unknown(target);
  if (cpp_ &&
      (unpacks ? effects_.changes_given(item) || typing_.of(target) != item
               : item.is_container() && (typing_.of(target) != item || !is_constant(target)))) {
    refuse_unknown(target);
  }
  if (!unpacks) return declared(target, item.is_container());
  return fill(cpp_                  ? "auto [$0]"
              : is_constant(target) ? "const [$0]"
                                    : "let [$0]",
              {names_in(target)});
}

Phrase Translator::looped_list(NodeId list) {
  const Type type = typing_.as_sequence(list);
  if (!type.is(Kind::List)) refuse_unknown(list);
  const Variable* variable = scopes_.variable(list);
  const auto rebinds = [&](NodeId write) {
    return module_.contains(module_[list].statement, write) &&
           scopes_.assigned_value(write) != no_node;
  };
  if (cpp_ && variable != nullptr && std::ranges::any_of(variable->writes, rebinds)) {
    refuse(list, "is given a new list inside a loop over it");
  }
  const auto* written = module_.get_if<syntax::List>(list);
  if (!cpp_ || written == nullptr || written->items.empty() || !type.item().is_number()) {
    return value(list, type, Fit::Exact);
  }
  Phrases items;
  for (const NodeId item : written->items) items.push_back(value(item, type.item(), Fit::Exact));
  return fill("{$0}", {item_list(module_, list, written->items, std::move(items))}).of(list);
}

Phrase Translator::unused_name(NodeId near, std::string name) const {
  const auto is_taken = [&](const Variable& variable) {
    return variable.name == name && (variable.scope == no_node ||
                                     module_[variable.scope].function == module_[near].function);
  };
  while (scopes_.has_top_level_function(name) || std::ranges::any_of(scopes_.variables(), is_taken))
    name += '_';
  return word(TokenKind::Name, name);
}

}  // namespace hitbox::views
