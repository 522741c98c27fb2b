// What other programs find in the slides that `export` makes.

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "export/python.hpp"
#include "support/paths.hpp"

namespace hitbox::test {
namespace {

using Catch::Matchers::ContainsSubstring;

std::string exported(const TemporaryFolder& folder, const std::string& name, Command arguments) {
  arguments.insert(arguments.begin(), {program(), "export", "-o", folder / name});
  output_of(arguments);
  return folder / name;
}

const std::string open_deck = R"(
from pptx import Presentation
deck = Presentation(path)
def named(slide): return {shape.name: shape for shape in slide.shapes}
def words(shape):
    if shape.shape_type == 6: return [word for part in shape.shapes for word in words(part)]
    return [shape.text_frame.text] if shape.has_text_frame and shape.text_frame.text else []
)";

}  // namespace

TEST_CASE("a PPTX has a group for each body and one box of code, under the same names throughout") {
  const TemporaryFolder folder;
  const std::string path = exported(
      folder, "a.pptx", {"bounce-side", "--page", "1", "--step", "key", "--language", "python"});
  CHECK(python_on(path, open_deck + R"(
shapes = named(deck.slides[-1])
print(all({"ball", "brick", "code", "Title", "Question"} <= set(named(each)) for each in deck.slides))
print(all(len(named(each)) == len(each.shapes) for each in deck.slides))
print(words(shapes["ball"]), shapes["brick"].shapes[0].auto_shape_type)
code = shapes["code"].text_frame
print(*code.text.split("\n")[:3], sep="|")
print({run.font.name for line in code.paragraphs for run in line.runs}, "4" in words(shapes["values"]))
print([each.follow_master_background for each in deck.slides].count(False))
print("<p:pic>" in deck.slides[-1].part.blob.decode(), "brick" in deck.slides[-1].notes_slide.notes_text_frame.text))") ==
        "True\nTrue\n['ball'] RECTANGLE (1)\n"
        "def handle_collision(ball, brick):|  if not overlaps(ball, brick):|    return None\n"
        "{'Courier New'} True\n0\nFalse True\n");
}

TEST_CASE("every lesson's shapes lie on their slides, each with a number of its own") {
  const TemporaryFolder folder;
  for (const std::string id : {"shield-erosion", "invaders", "polygon-polygon", "many-bodies"}) {
    CAPTURE(id);
    CHECK(python_on(exported(folder, "a.pptx", {id, "--page", "all"}), open_deck + R"(
for slide in deck.slides:
    ids = slide.element.xpath("//p:cNvPr/@id")
    assert len(ids) == len(set(ids))
    for shape in slide.shapes:
        assert -20000 < shape.left <= shape.left + shape.width < deck.slide_width + 20000, shape.name
        assert -20000 < shape.top <= shape.top + shape.height < deck.slide_height + 20000, shape.name
print(len(deck.slides) > 10))") == "True\n");
  }
}

TEST_CASE(
    "HTML and PDF hold the question, its choices, the code, its values and the scene as text") {
  const TemporaryFolder folder;
  const Command page{"point-box", "--page", "4"};
  const std::string text =
      python_on(exported(folder, "a.html", page),
                "from lxml import html\nprint(html.parse(path).find('.//section').text_content())");
  CHECK_THAT(text, ContainsSubstring("alien.right    → 20 < 16 false"));
  const std::string pdf = exported(folder, "a.pdf", page);
  for (const std::string& found : {text, output_of({tool("pdftotext"), "-layout", pdf, "-"})}) {
    for (const char* words : {"Which checks does this bullet pass?", "only x",
                              "bullet.x < alien.right", "20 < 16 false", "(20, 10)"})
      CHECK_THAT(found, ContainsSubstring(words));
  }
  CHECK_THAT(output_of({tool("pdfinfo"), "-struct-text", pdf}),
             ContainsSubstring("H1") && ContainsSubstring("Figure") &&
                 ContainsSubstring("function hits ( bullet"));
}

TEST_CASE("a hostile title, name or line of code stays text in every format") {
  const TemporaryFolder folder;
  const std::string hostile = "</a:t><script>x</script>&amp;]]>{{shapes}}\"";
  const std::string code =
      folder.write("a.py", "def hits(bullet, alien):\n    return 'x' == '</pre><script>'\n");
  const Command given{"point-box", "--code", code,         "--title", hostile,
                      "--caption", hostile,  "--language", "python"};
  CHECK(python_on(exported(folder, "a.pptx", given), open_deck + R"(
shapes = named(deck.slides[0])
print(words(shapes["Title"])[0], words(shapes["Caption"])[0], "</pre><script>" in words(shapes["code"])[0]))") ==
        hostile + " " + hostile + " True\n");
  CHECK(python_on(exported(folder, "a.html", given), R"(
from lxml import html
page = html.parse(path)
print(page.findtext(".//h2"), len(page.xpath("//script")), "</pre><script>" in page.findtext(".//pre")))") ==
        hostile + " 1 True\n");
  CHECK(python_on(exported(folder, "a.svg", given), R"(
from xml.etree import ElementTree
root = ElementTree.parse(path).getroot()
print(root.find("{*}title").text, root.findall(".//{*}script")))") == hostile + " []\n");
  CHECK_THAT(output_of({tool("pdftotext"), exported(folder, "a.pdf", given), "-"}),
             ContainsSubstring(hostile));
}

TEST_CASE("a GIF of play is framed on where things are") {
  const TemporaryFolder folder;
  const std::string path =
      exported(folder, "a.gif", {"invaders", "--page", "6", "--frames", "60", "--layout", "stage"});
  CHECK(python_on(
            path,
            "from PIL import Image\nw, h = Image.open(path).size\nprint(w > 1.3 * h, w < 1000)") ==
        "True True\n");
}

}  // namespace hitbox::test
