#include "figure/text.hpp"

#include <future>
#include <random>

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "base/utf8.hpp"
#include "figure/slide.hpp"
#include "figure/writing.hpp"

namespace hitbox::figure {
namespace {

constexpr Font code{Face::Code, 10};  // Source Code Pro's letters are 0.6 em wide.
using Words = std::vector<std::string>;

}  // namespace

TEST_CASE("text is measured from the font's own advances, with kerning") {
  CHECK(text_width("left = 4", code) == Catch::Approx(48));
  CHECK(text_width("", code) == 0);
  CHECK(text_width("AV", {}) < text_width("A", {}) + text_width("V", {}) - 0.3);
  CHECK(centered_baseline(50, {Face::Regular, 100}) == Catch::Approx(50 + 69.3 / 2));
}

TEST_CASE("a character that the face lacks comes from the fallback") {
  const Text text = set_text("é→x", {}, {});
  REQUIRE(text.glyphs.size() == 3);
  CHECK(text.glyphs[0].face == Face::Regular);
  CHECK(text.glyphs[1].face == Face::Fallback);
  CHECK(text.glyphs[1].index != 0);
  CHECK(text.glyphs[2].byte == 5);
  CHECK(text.width == text_width("é→x", {}));
}

TEST_CASE("broken UTF-8 and control characters become harmless, and keep their places") {
  CHECK(printable("a\xFF\tb\xE2\x86") == "a? b??");
  CHECK(printable("\xC0\xAF \xED\xA0\x80 \xF4\x90\x80\x80") == "?? ??? ????");
  CHECK(printable("é→😀\n") == "é→😀\n");
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    std::string bytes(random() % 12, ' ');
    for (char& byte : bytes) byte = static_cast<char>(random());
    const Text text = set_text(bytes, {}, {});
    CHECK(text.utf8.size() == bytes.size());
    CHECK(set_text(text.utf8, {}, {}) == text);
  }
}

TEST_CASE("text that would be drawn wrongly is found, and invisible characters take no room") {
  const auto reason = [](std::string_view text) {
    return first_undrawable(text, Face::Bold).value_or(Undrawable{}).reason;
  };
  CHECK(reason("Zoë, Ελένη, Юлия: a ≤ b → ✓\uFE0F Jose\u0301 soft\u00ADly?").empty());
  CHECK(reason("a تصادم") == "the character U+062A is written from right to left");
  CHECK(reason("שלום").contains("right to left"));
  CHECK(reason("ສະບາຍດີ").contains("change shape"));
  CHECK(reason("碰撞").contains("U+78B0 is in none"));
  CHECK(reason("E\u0301cole").contains("accent"));
  CHECK(text_width("soft\u00AD\u200Bly", code) == text_width("softly", code));
  CHECK(text_width("e\u0301", code) == text_width("e", code));
}

TEST_CASE("text wraps at newlines, then spaces, then letters") {
  CHECK(wrap_text("one two three", code, 42) == Words{"one two", "three"});
  CHECK(wrap_text("one\n\ntwo", code, 100) == Words{"one", "", "two"});
  CHECK(wrap_text("a abcdéfgh", code, 30) == Words{"a", "abcdé", "fgh"});
  CHECK(wrap_text("é→", code, 0) == Words{"é", "→"});
  CHECK(wrap_text("fits exactly", {}, text_width("fits exactly", {})).size() == 1);
}

TEST_CASE("long text is cut short with an ellipsis") {
  CHECK(shorten_text("overlap", code, 42) == "overlap");
  CHECK(shorten_text("overlap", code, 30) == "over…");
  CHECK(shorten_text("overlap", code, 3).empty());
}

TEST_CASE("every thread sets text alike") {
  const auto set = [] { return set_text("AVA ← 12", {Face::Bold, 20}, {}); };
  auto other = std::async(std::launch::async, set);
  CHECK(set() == other.get());
}

TEST_CASE("a slide's title and caption are drawn outside the picture's last clip") {
  Slide slide{{{200, 100}, {}, {Clip{Rect{0, 0, 1, 1}}}}, {{10, 0, 42, 50}, "one two three", code}};
  const Figure figure = flatten(slide);
  REQUIRE(figure.items.size() == 4);
  CHECK(figure.items[1] == Item(Clip{}));
  CHECK(std::get<Text>(figure.items[3]).origin.y - std::get<Text>(figure.items[2]).origin.y ==
        Catch::Approx(12.5));
}

}  // namespace hitbox::figure
