#include "tasks/handins/gatherer.hpp"

#include <filesystem>
#include <random>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <sys/stat.h>

#include "base/error.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"

namespace hitbox::tasks {
namespace {

using Catch::Matchers::ContainsSubstring;

Upload file_in_memory(std::string name, const std::string& bytes) {
  return {std::move(name), bytes.size(), [bytes](std::size_t) { return bytes; }};
}

Upload folder_in_memory(std::string name, const std::vector<Upload>& contents) {
  return {.name = std::move(name), .list = [contents] { return contents; }};
}

/// The bytes that a Python expression gives, in which `pack({name: content})` makes a zip.
std::string zip_from_python(const std::string& expression) {
  const test::Finished python = test::run_program({test::tool("python"), "-c", R"(
import io, sys, zipfile
def pack(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items(): archive.writestr(name, content)
    return buffer.getvalue()
def locked(data):
    data = bytearray(data)
    data[6] |= 1
    data[data.find(b"PK\1\2") + 8] |= 1
    return bytes(data)
sys.stdout.buffer.write()" + expression + ")"});
  INFO(python.err);
  REQUIRE(python.status == 0);
  return python.out;
}

/// A line for each: its file, and its text or the reason up to the remedy.
std::string gathered_rows(const Upload& upload, const GatheringLimits& limits = {}) {
  std::string rows;
  for (const HandIn& hand_in : gather({upload}, limits)) {
    rows += hand_in.file + ": ";
    if (const auto* code = std::get_if<CodeText>(&hand_in.content)) rows += code->text;
    if (const auto* notebook = std::get_if<Notebook>(&hand_in.content))
      rows += "cell " + notebook->code_cells.back();
    if (const auto* unreadable = std::get_if<Unreadable>(&hand_in.content))
      rows += unreadable->reason.substr(0, unreadable->reason.find(';'));
    rows += '\n';
  }
  return rows;
}

}  // namespace

TEST_CASE("hand-ins: a large notebook is unpacked and read in slices") {
  const std::string notebook = R"py(__import__("json").dumps({"nbformat": 4, "cells": [
      {"outputs": [{"data": {"text": '"]}\\' * 500_000}}], "cell_type": "code",
       "source": ['x = "[[{"\\']}]}))py";
  const auto slices_for = [](const Upload& upload) {
    Gatherer gatherer({upload});
    int slices = 1;
    for (Work budget = 0; !gatherer.advance(budget = 1'000'000);) ++slices;
    CHECK(std::get<Notebook>(gatherer.take().at(0).content).code_cells.at(0) == R"(x = "[[{"\)");
    return slices;
  };
  const int reading =
      slices_for(file_in_memory("a.ipynb", zip_from_python(notebook + ".encode()")));
  CHECK(reading > 5);
  const std::string zip = zip_from_python("pack({'a.ipynb': " + notebook + "})");
  CHECK(slices_for(file_in_memory("a.zip", zip)) > reading + 5);
}

TEST_CASE("hand-ins: everything in a zip gets a row, and litter gets none") {
  const std::string bytes = zip_from_python(R"(pack({
    "a/answer.PY": "1", "a/.DS_Store": "", "a/Thumbs.db": "", "a/images/": "", "__MACOSX/a/._x": "",
    "a/.ipynb_checkpoints/x.ipynb": "", "a/venv/pyvenv.cfg": "", "a/venv/bin/activate": "",
    "b\\answer.py - B.txt": "2", "c/": "", "d/.DS_Store": "", "../e.py": "3", "/fé\x1b.py": "4",
    "g.zip": pack({"inner.zip": pack({"José.py": "5"})}), "h.docx": pack({"word/document.xml": ""}),
    "i.ipynb.txt": '{"nbformat": 4, "cells": [{"cell_type": "code", "source": ["6", "7"]}]}',
    "j.ipynb": '{"cells": [', "k.py": "%PDF-1.4", "l.txt": "8".encode("utf-16"), "m.zip": "PK",
    "n.zip": locked(pack({"a.py": "9"})), "o.zip": pack({}), "p.exe": "", "q.ipynb": '{"cells": []}'}))");
  CHECK(gathered_rows(file_in_memory("9.zip", bytes)) == R"(9.zip/../e.py: 3
9.zip/a/answer.PY: 1
9.zip/b/answer.py - B.txt: 2
9.zip/c: there is nothing in here to mark
9.zip/d: there is nothing in here to mark
9.zip/fé?.py: 4
9.zip/g.zip/inner.zip/José.py: 5
9.zip/h.docx: this is a word processor's document
9.zip/i.ipynb.txt: cell 67
9.zip/j.ipynb: this notebook is damaged, or is not a notebook
9.zip/k.py: this is a PDF
9.zip/l.txt: this is not plain text in UTF-8
9.zip/m.zip: the zip is damaged or incomplete
9.zip/n.zip/a.py: the zip is locked with a password
9.zip/o.zip: there is nothing in here to mark
9.zip/p.exe: this is not a .py, .js, .java, .pde, .txt, .ipynb or .zip file
9.zip/q.ipynb: this notebook has no code
)");
}

TEST_CASE("hand-ins: each limit refuses only what goes past it") {
  const std::string bytes = zip_from_python(R"(pack({
    "big.py": "#" * (2**20 + 1), "bulky.zip": pack({f"{n}.py": " " * 2**20 for n in range(3)}),
    "deep.zip": pack({"3.zip": pack({"ok.py": "3", "4.zip": pack({"a.py": ""})})}),
    "far/1/2/3/a.py": "", "far/1/2/ok.py": "4", "many.zip": pack({str(n): "" for n in range(26)}),
    "zoe.py": "5"}))");
  std::string rows = gathered_rows(
      file_in_memory("c.zip", bytes),
      {.zip_depth = 3, .folder_depth = 4, .total_size = 12 * megabyte, .total_files = 100});
  std::erase(rows, ' ');
  std::string expected = R"(c.zip/big.py: this file is larger than the limit of 1 MB
c.zip/bulky.zip/0.py:
c.zip/bulky.zip/1.py:
c.zip/bulky.zip/2.py:
c.zip/deep.zip/3.zip/4.zip: zips are opened only 3 deep
c.zip/deep.zip/3.zip/ok.py: 3
c.zip/far/1/2/3: folders are opened only 4 deep
c.zip/far/1/2/ok.py: 4
c.zip/many.zip: this zip holds 26 files, and the limit here is 25
c.zip/zoe.py: 5
)";
  std::erase(expected, ' ');
  CHECK(rows == expected);
  rows = gathered_rows(file_in_memory("c.zip", bytes), {.total_size = 8 * megabyte});
  std::erase(rows, ' ');
  CHECK_THAT(rows, ContainsSubstring("1.py:\nc.zip/bulky.zip/2.py:thisgoespastthelimitof2MB") &&
                       ContainsSubstring("zoe.py:5"));
}

TEST_CASE("hand-ins: a damaged zip never gives changed code, and never gives no row") {
  const std::string whole = zip_from_python("pack({'a.py': 'return a.right > b.left' * 3})");
  const std::string code =
      std::get<CodeText>(gather({file_in_memory("a.zip", whole)})[0].content).text;
  std::mt19937 random(2);
  int refused = 0;
  for (std::size_t byte = 0; byte < whole.size(); ++byte) {
    std::string changed = whole;
    changed[byte] = static_cast<char>(changed[byte] ^ static_cast<char>(1 + random() % 255));
    const auto hand_ins =
        gather({file_in_memory("a.zip", changed), file_in_memory("b.zip", whole.substr(0, byte))});
    REQUIRE(hand_ins.size() == 2);
    CHECK(std::holds_alternative<Unreadable>(hand_ins[1].content));
    const auto* text = std::get_if<CodeText>(&hand_ins[0].content);
    if (text == nullptr) ++refused;
    CHECK((text == nullptr || text->text == code));
  }
  CHECK(refused > 40);
}

TEST_CASE("hand-ins: a folder that cannot be read is listed, and stops nobody else") {
  const Upload shut{.name = "ben",
                    .list = []() -> std::vector<Upload> { throw Error("no entry"); }};
  CHECK(gathered_rows(folder_in_memory("9b", {file_in_memory("cy.py", "1"), shut})) ==
        "9b/ben: no entry\n9b/cy.py: 1\n");
  const Upload small_class =
      folder_in_memory("9a", {file_in_memory("al.py", "1"), folder_in_memory("bo", {})});
  CHECK_THAT(gathered_rows(folder_in_memory("year", {small_class, file_in_memory("cy.py", "2")})),
             ContainsSubstring("9a/bo: there is nothing"));

  const test::TemporaryFolder folder;
  std::filesystem::create_directory_symlink(folder.path(), folder / "circle");
  std::filesystem::create_symlink(folder / "nowhere", folder / "gone.py");
  REQUIRE(mkfifo((folder / "pipe.py").c_str(), 0600) == 0);
  folder.write("zoe.py", "2");
  CHECK_THAT(gathered_rows(upload_at(*test::disk(), folder.path())),
             ContainsSubstring("/circle: this is a link to a folder\n") &&
                 ContainsSubstring("/gone.py: cannot read this file") &&
                 ContainsSubstring("/pipe.py: this is a pipe") && ContainsSubstring("/zoe.py: 2"));
}

}  // namespace hitbox::tasks
