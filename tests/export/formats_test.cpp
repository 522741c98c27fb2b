#include "export/formats.hpp"

#include <filesystem>
#include <iterator>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include "base/error.hpp"
#include "export/png.hpp"
#include "export/python.hpp"
#include "export/samples.hpp"
#include "platform/desktop/desktop.hpp"
#include "support/paths.hpp"

namespace hitbox::test {
namespace {

using Catch::Matchers::ContainsSubstring;

const std::string awkward = "<b>&\"é→ {{count}}";

figure::Slide sample_slide(std::size_t index) {
  figure::Figure picture = sample_figures().at(index);
  picture.size.y = 400;
  return {std::move(picture),
          {{10, 324, 460, 30}, awkward, {figure::Face::Bold, 24}, ink},
          {{10, 364, 460, 30},
           fmt::format("Step {} of 4", index + 1),
           {figure::Face::Medium, 18},
           blue},
          "Described " + awkward,
          "Say " + awkward + "\nthen \x01this\xFF"};
}

/// A sequence whose slides need no work.
struct Slides {
  std::size_t count = 0;
  std::function<figure::Slide(std::size_t)> draw;
  std::string title;
  double seconds_per_slide = 1.2;
  bool in_points = false;
  bool flat = false;
  bool eases = false;
};

Job<Done> writing(const platform::Platform& platform, const std::filesystem::path& path,
                  const Slides& slides) {
  const auto draw = [slides](std::size_t index) -> Job<figure::Slide> {
    co_return slides.draw(index);
  };
  return exports::write_slides(platform, path,
                               {slides.count, draw, slides.title, slides.seconds_per_slide,
                                slides.in_points, slides.flat, slides.eases});
}

void write_slides(const std::filesystem::path& path, const Slides& slides) {
  writing(platform::desktop(), path, slides).finish();
}

Slides sample_slides() { return {4, sample_slide, awkward}; }

std::ptrdiff_t file_count(const TemporaryFolder& folder) {
  return std::ranges::distance(std::filesystem::directory_iterator(folder.path()));
}

/// Compares another program's drawing of a slide with our own.
int pixels_unlike_slide(const std::string& png, std::size_t index, int tolerance) {
  const TemporaryFolder folder;
  write_file(folder / "ours.png",
             exports::png_bytes(figure::flatten(sample_slide(index))).finish());
  const figure::Image ours = exports::read_png(*disk(), folder / "ours.png");
  const figure::Image theirs = exports::read_png(*disk(), png);
  REQUIRE(theirs.pixels.size() == ours.pixels.size());
  return differing_pixels(ours, theirs, tolerance);
}

}  // namespace

TEST_CASE("several pictures get numbered files, and a document gets one") {
  using Paths = std::vector<std::filesystem::path>;
  CHECK(exports::output_paths("a/v1.2.PNG", 2) == Paths{"a/v1.2-001.PNG", "a/v1.2-002.PNG"});
  CHECK(exports::output_paths("a.svg", 1) == Paths{"a.svg"});
  CHECK(exports::output_paths("/.png", 2) == Paths{"/.png"});
  CHECK(exports::output_paths("a.pdf", 9) == Paths{"a.pdf"});
  CHECK(exports::output_paths("a.png", 1000).front() == "a-0001.png");
  CHECK_THROWS_WITH(exports::format_of("a.jpg"),
                    ContainsSubstring(".png, .svg, .pdf, .pptx, .gif or .html"));

  const TemporaryFolder folder;
  write_slides(folder / "step.png", sample_slides());
  CHECK(file_count(folder) == 4);
  CHECK(pixels_unlike_slide(folder / "step-003.png", 2, 0) == 0);
}

TEST_CASE("poppler finds a PDF's pages, text and fonts, and draws what we draw") {
  const TemporaryFolder folder;
  const std::string path = folder / "steps.pdf";
  write_slides(path, sample_slides());
  CHECK_THAT(output_of({tool("pdfinfo"), path}), ContainsSubstring(awkward) &&
                                                     ContainsSubstring("240 x 200") &&
                                                     ContainsSubstring("Tagged:          yes"));
  CHECK_THAT(output_of({tool("pdftotext"), "-f", "2", "-l", "2", path, "-"}),
             ContainsSubstring(awkward) && ContainsSubstring("Step 2 of 4") &&
                 ContainsSubstring("left ← 0 ≤ x"));
  CHECK_THAT(output_of({tool("pdffonts"), path}),
             ContainsSubstring("Ubuntu") && !ContainsSubstring(" no "));
  CHECK_THAT(output_of({tool("pdfimages"), "-list", path}), !ContainsSubstring("image"));
  output_of({tool("pdftocairo"), "-png", "-r", "144", path, folder / "page"});
  for (const int page : {1, 3, 4}) {
    CHECK(pixels_unlike_slide(folder / fmt::format("page-{}.png", page), page - 1, 160) < 900);
  }
}

TEST_CASE("a PDF's page is read from its title to its caption") {
  const TemporaryFolder folder;
  write_slides(folder / "steps.pdf", sample_slides());
  const std::string text =
      output_of({tool("pdftotext"), "-raw", "-f", "2", "-l", "2", folder / "steps.pdf", "-"});
  CHECK(text.starts_with(awkward + "\nAVATAR"));
  CHECK(text.substr(text.rfind("Big")).contains("Step 2 of 4"));
}

TEST_CASE("a picture that Cairo gives up on is an error, and not a file with parts missing") {
  const std::string ending = GENERATE(".png", ".pdf", ".pptx", ".gif");
  const TemporaryFolder folder;
  const auto broken = [](std::size_t) {
    figure::Text text = figure::set_text("a", {}, ink, {10, 50});
    text.utf8 = "\xFF";
    return figure::Slide{{{100, 100}, white, {text}}};
  };
  CHECK_THROWS_WITH(
      write_slides(folder / ("a" + ending), {.count = 1, .draw = broken, .flat = true}),
      ContainsSubstring("cannot draw the picture"));
  CHECK(file_count(folder) == 0);
}

TEST_CASE("a slide with no background is still shown on its own paper") {
  const TemporaryFolder folder;
  const auto dark = [](std::size_t) {
    return figure::Slide{.picture = {{40, 30}}, .paper = figure::Color::hex(0x101820)};
  };
  write_slides(folder / "a.html", {1, dark});
  CHECK_THAT(read_file(folder / "a.html"), ContainsSubstring("background: #101820; color: #EEE"));
  write_slides(folder / "a.pptx", {1, dark});
  CHECK(python_on(folder / "a.pptx", R"(
from pptx import Presentation
master = Presentation(path).slide_master
print(master.background.fill.fore_color.rgb, master.element.find("{*}clrMap").get("tx1")))") ==
        "101820 lt1\n");
}

TEST_CASE("a PPTX has a size that PowerPoint allows, and notes pages that keep its shape") {
  const TemporaryFolder folder;
  const auto sizes = [&](Vec2 size, bool in_points) {
    write_slides(folder / "a.pptx",
                 {.count = 1,
                  .draw = [size](std::size_t) { return figure::Slide{{size, white}}; },
                  .in_points = in_points});
    return python_on(folder / "a.pptx", R"(
from pptx import Presentation
deck = Presentation(path)
miniature = deck.notes_master.placeholders[0]
print(deck.slide_width.pt, deck.slide_height.pt, round(miniature.width / miniature.height, 2)))");
  };
  CHECK(sizes({40, 30}, false) == "960.0 720.0 1.33\n");
  CHECK(sizes({400, 1}, false).starts_with("960.0 72.0"));
  CHECK(sizes({595, 842}, true) == "595.0 842.0 0.71\n");
}

TEST_CASE("an SVG is well formed, with its text outlined and its title kept") {
  const TemporaryFolder folder;
  write_slides(folder / "step.svg", sample_slides());
  CHECK(python_on(folder / "step-002.svg", R"(
from xml.etree import ElementTree
root = ElementTree.parse(path).getroot()
defined = {"#" + glyph.get("id") for glyph in root.find("{*}defs") if glyph.get("d")}
used = {use.get("{http://www.w3.org/1999/xlink}href") for use in root.findall(".//{*}use")}
print(root.find("{*}title").text, root.get("viewBox"), root.findall(".//{*}text"))
print(used == defined, len(used) > 100))") == awkward + " 0 0 480 400 []\nTrue True\n");
}

TEST_CASE("python-pptx finds a flat slide's picture, title, caption, alt text and notes") {
  const TemporaryFolder folder;
  write_slides(folder / "deck.pptx", {4, sample_slide, awkward, 1, false, true});
  CHECK(python_on(folder / "deck.pptx", R"(
from pptx import Presentation
deck = Presentation(path)
slide = deck.slides[2]
picture = slide.shapes[0]
print(len(deck.slides), deck.slide_width, deck.slide_height, picture.image.size)
print(deck.core_properties.title, slide.shapes.title.text, slide.placeholders[1].text, sep="|")
print(picture._element.nvPicPr.cNvPr.get("descr"))
print(slide.notes_slide.notes_text_frame.text)
print(slide.shapes.title.text_frame.paragraphs[0].runs[0].font.size.pt))") ==
        fmt::format("4 12192000 10160000 (480, 400)\n{0}|{0}|Step 3 of 4\nDescribed {0}\nSay "
                    "{0}\nthen  this?\n48.0\n",
                    awkward));
}

TEST_CASE("every part of a PPTX has a type, and every relation a target") {
  const TemporaryFolder folder;
  write_slides(folder / "deck.pptx", sample_slides());
  CHECK(python_on(folder / "deck.pptx", R"(
import posixpath, zipfile
from xml.etree import ElementTree
archive = zipfile.ZipFile(path)
names = set(archive.namelist())
trees = {name: ElementTree.fromstring(archive.read(name)) for name in names if name[-4:] != ".png"}
typed = {each.get("PartName")[1:] for each in trees["[Content_Types].xml"].findall("{*}Override")}
targets = {posixpath.normpath(posixpath.join(name, "../..", relation.get("Target")))
           for name in names if name.endswith(".rels") for relation in trees[name]}
parts = {name for name in names if not name.endswith((".rels", "].xml"))}
print(archive.testzip(), targets == parts, typed == {name for name in parts if name in trees}))") ==
        "None True True\n");
}

TEST_CASE("Pillow plays a GIF whose frames are the slides") {
  const TemporaryFolder folder;
  const std::vector<std::size_t> order{0, 1, 1, 2};
  write_slides(folder / "run.gif",
               {4, [&](std::size_t index) { return sample_slide(order[index]); }, "", 0.125});
  CHECK(python_on(folder / "run.gif", R"(
from PIL import Image, ImageSequence
for number, frame in enumerate(ImageSequence.Iterator(Image.open(path))):
    frame.convert("RGB").save(f"{path}{number}.png")
    print(frame.info["duration"], frame.info["loop"], end=" "))") == "130 0 120 0 130 0 2120 0 ");
  for (std::size_t frame = 0; frame < order.size(); ++frame) {
    CHECK(pixels_unlike_slide(folder / fmt::format("run.gif{}.png", frame), order[frame], 24) == 0);
  }
}

TEST_CASE("a GIF that eases has frames between its slides, and takes no longer") {
  const TemporaryFolder folder;
  const auto moving = [](std::size_t index) {
    return figure::Slide{
        {{120, 10}, white, {figure::Box{{100.0 * static_cast<double>(index), 0, 10, 10}, ink}}}};
  };
  write_slides(folder / "run.gif",
               {.count = 2, .draw = moving, .seconds_per_slide = 1, .eases = true});
  CHECK(python_on(folder / "run.gif", R"(
from PIL import Image, ImageSequence
lefts, time = [], 0
for frame in ImageSequence.Iterator(Image.open(path)):
    lefts.append(frame.convert("L").point(lambda grey: grey < 128).getbbox()[0])
    time += frame.info["duration"]
print(len(lefts), lefts == sorted(set(lefts)), lefts[0], lefts[-1], time))") ==
        "8 True 0 100 4000\n");
}

TEST_CASE("an HTML page holds each sentence as text, and needs nothing from outside") {
  const TemporaryFolder folder;
  write_slides(folder / "steps.html", sample_slides());
  CHECK(python_on(folder / "steps.html", R"(
from lxml import html
page = html.parse(path)
print(page.findtext("head/title"), page.findtext(".//h2"), page.find(".//svg").get("aria-label"), sep="|")
print([caption.text for caption in page.iter("p")][-1], len(page.xpath("//section[@hidden]")))
ids = page.xpath("//@id")
print(len(ids) == len(set(ids)), page.xpath("//b | //@src | //@href")))") ==
        fmt::format("{0}|{0}|Described {0}\nStep 4 of 4 3\nTrue []\n", awkward));
}

TEST_CASE("text that cannot be drawn is refused, unless the format keeps it as text") {
  const TemporaryFolder folder;
  const auto with = [](const std::string& title, const std::string& label) {
    figure::Slide slide = sample_slide(0);
    slide.title.text = title;
    slide.picture.add(figure::set_text(label, {}, ink, {10, 20}));
    return Slides{1, [slide](std::size_t) { return slide; }};
  };
  for (const exports::Format format : exports::formats) {
    const std::string path = folder / fmt::format("a{}", extension(format));
    CHECK_THROWS_WITH(write_slides(path, with("a", "球")), ContainsSubstring("U+7403"));
    CHECK_THROWS_WITH(write_slides(path, with("caf\xE9", "a")), ContainsSubstring("UTF-8"));
    if (format == exports::Format::Pptx || format == exports::Format::Html) continue;
    CHECK_THROWS_WITH(write_slides(path, with("تصادم", "a")),
                      ContainsSubstring("right to left") && ContainsSubstring(".pptx"));
  }
  CHECK(file_count(folder) == 0);
  write_slides(folder / "a.html", with("تصادم!", "a"));
  CHECK(python_on(folder / "a.html", R"(
from lxml import html
title = html.parse(path).find(".//h2")
print(title.get("dir"), title.text))") == "auto تصادم!\n");
  write_slides(folder / "a.pptx", with("1. تصادم", "a"));
  CHECK(python_on(folder / "a.pptx", R"(
from pptx import Presentation
for shape in Presentation(path).slides[0].placeholders: print(shape._element.xpath(".//@rtl")))") ==
        "['1']\n[]\n");
}

TEST_CASE("a picture of a page for paper is as large as that paper") {
  const TemporaryFolder folder;
  const auto a4 = [](std::size_t) { return figure::Slide{{{595, 842}, white}}; };
  const auto wide = [](std::size_t) { return figure::Slide{{{1920, 1080}, white}}; };
  const auto inches = R"(
from PIL import Image
image = Image.open(path)
print(*[round(side / dpi, 2) for side, dpi in zip(image.size, image.info["dpi"])], image.info["srgb"]))";
  write_slides(folder / "a4.png", {.count = 1, .draw = a4, .in_points = true});
  CHECK(python_on(folder / "a4.png", inches) == "8.26 11.69 0\n");
  write_slides(folder / "slide.png", {1, wide});
  CHECK(python_on(folder / "slide.png", inches) == "13.33 7.5 0\n");
  write_slides(folder / "a4.svg", {.count = 1, .draw = a4, .in_points = true});
  CHECK_THAT(read_file(folder / "a4.svg"), ContainsSubstring(R"(width="595pt" height="842pt")"));
}

TEST_CASE("an export that is cancelled or fails leaves the old files as they were") {
  const std::string ending = GENERATE(".png", ".svg", ".pdf", ".pptx", ".gif", ".html");
  const TemporaryFolder folder;
  const std::string path = folder / ("a" + ending);
  const std::filesystem::path old = exports::output_paths(path, 4).front();
  write_file(old, "old");

  {
    std::size_t drawn = 0;
    Job<Done> job = writing(on_disk(), path,
                            {4, [&](std::size_t index) { return sample_slide(drawn = index); }});
    Work budget = 0;
    while (drawn < 2) REQUIRE_FALSE(job.advance(budget = 1));
  }
  const auto failing = [](std::size_t index) {
    return index < 3 ? sample_slide(index) : throw Error("broken");
  };
  CHECK_THROWS_WITH(write_slides(path, {4, failing}), "broken");
  CHECK(read_file(old) == "old");
  CHECK(file_count(folder) == 1);
  CHECK_THROWS_WITH(write_slides(folder / ("none/a" + ending), sample_slides()),
                    ContainsSubstring("its folder does not exist"));
}

TEST_CASE("an export goes a band at a time without threads, and has the same bytes with them") {
  const std::string ending = GENERATE(".png", ".svg", ".pdf", ".pptx", ".gif", ".html");
  const platform::Platform memory;
  Job<Done> job = writing(memory, "a" + ending, sample_slides());
  int slices = 0;
  for (Work budget = 0; !job.advance(budget = 1); ++slices) {
    REQUIRE(budget > -3'000'000);
    REQUIRE(memory.files->list("/").empty());
  }
  job.take();
  const bool has_pixels = ending == ".png" || ending == ".gif";
  CHECK(slices >= 4 * (has_pixels ? exports::band_count(400) : 1));

  const TemporaryFolder folder;
  write_slides(folder / ("a" + ending), sample_slides());
  REQUIRE(std::ssize(memory.files->list("/")) == file_count(folder));
  if (ending == ".pdf") return;  // It holds the time at which it was made.
  for (const platform::FileFacts& file : memory.files->list("/"))
    CHECK((memory.files->read(file.path) == read_file(folder.path() / file.path.filename())));
}

TEST_CASE("exports go up to their limits and no further") {
  const TemporaryFolder folder;
  const auto blank = [](std::size_t count, Vec2 size) {
    return Slides{count, [size](std::size_t) { return figure::Slide{{size, white}}; }};
  };
  write_slides(folder / "a.png", blank(1, {8192, 1}));
  write_slides(folder / "a.html", blank(1000, {1, 8192}));
  CHECK_THROWS_WITH(write_slides(folder / "b.png", blank(1, {8193, 1})), ContainsSubstring("8192"));
  CHECK_THROWS_WITH(write_slides(folder / "b.pdf", blank(1001, {1, 1})), ContainsSubstring("1000"));
  CHECK_THROWS_WITH(write_slides(folder / "b.gif", blank(0, {1, 1})), ContainsSubstring("nothing"));
  CHECK(file_count(folder) == 2);
}

}  // namespace hitbox::test
