#include "replay/lacking.hpp"

#include <set>

#include <fmt/format.h>

#include "base/words.hpp"
#include "script/syntax/parser.hpp"

namespace hitbox::replay {
namespace {

/// Any other name is more likely a slip, or another file of the game's, and is best refused at
/// once.
constexpr std::string_view well_known =
    "PIL argparse array ast asyncio audioop base64 bisect calendar cgi cgitb cmath code codecs "
    "configparser contextlib csv ctypes curses cv2 decimal distutils email fileinput fractions gc "
    "glob hashlib heapq html http imghdr importlib inspect io json keyboard lib2to3 locale logging "
    "matplotlib msilib multiprocessing numbers numpy operator pandas pdb pickle platform playsound "
    "pprint pydoc pygame_gui pygame_menu pygame_widgets queue re requests secrets select shelve "
    "shutil signal socket sqlite3 sre_constants ssl statistics struct subprocess tarfile textwrap "
    "this threading timeit tkinter token tokenize traceback turtle types unicodedata unittest "
    "urllib uuid warnings webbrowser winsound xml xmlrpc zipfile";

/// The members that the code names, each as a `Lacking`.
std::string stand_in_for(const std::string& name, const script::syntax::Module& code) {
  using namespace script::syntax;
  std::set<std::string> members;
  std::set<std::string, std::less<>> spellings{name};
  for (const auto& [id, import] : code.all<Import>()) {
    for (const ImportedName& each : import.names) {
      if (import.from == name && each.name != "*") members.insert(each.name);
      if (import.from.empty() && each.name == name && !each.alias.empty())
        spellings.insert(each.alias);
    }
  }
  for (const auto& [id, field] : code.all<Attribute>()) {
    if (spellings.contains(code.text(field.object))) members.insert(field.name);
  }
  std::string text = "from _lacking import Lacking as _Lacking\n";
  for (const std::string& member : members)
    text += fmt::format("{1} = _Lacking('{0}.{1}')\n", name, member);
  return text;
}

}  // namespace

script::Program compile_game(const script::Source& code) {
  std::optional<script::syntax::Module> tree;
  return script::Program(code, [&](const std::string& name) -> std::optional<script::Source> {
    if (!has_word(well_known, name.substr(0, name.find('.')))) return std::nullopt;
    if (!tree) tree = script::syntax::parse(code.text, code.file);
    return script::Source{name, stand_in_for(name, *tree)};
  });
}

}  // namespace hitbox::replay
