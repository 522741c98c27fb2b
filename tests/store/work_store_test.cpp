#include "store/work_store.hpp"

#include <future>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "platform/desktop/desktop.hpp"
#include "support/paths.hpp"

namespace hitbox::store {
namespace {

using Texts = std::vector<std::string>;

Texts kept_in(const platform::Platform& place) {
  WorkStore store(place);
  Texts texts;
  for (const Version& version : store.versions()) texts.push_back(store.text_of(version));
  return texts;
}

TEST_CASE("a version is a spell of work, in a folder and in memory alike") {
  const test::TemporaryFolder folder;
  const auto place = GENERATE(false, true) ? test::on_disk(folder / "new") : platform::Platform();
  Time now;
  WorkStore store(place, [&] { return now; });
  for (const char* text : {"a", "ab", "abc"}) store.set("x/a.py", text);
  CHECK(kept_in(place) == Texts{"abc"});
  store.leave("x/a.py");
  store.set("x/a.py", "d");
  now += WorkStore::longest_spell;
  store.set("x/a.py", "de");
  store.set("x/a.py", std::nullopt);
  CHECK_FALSE(Storage(place).read("x/a.py"));
  store.draft("x/a.py", "abc");
  CHECK(kept_in(place) == Texts{"abc", "de", "d"});
  CHECK_FALSE(store.current("x/a.py"));

  Storage(place).write("b.py", "damaged");
  store.set_aside("b.py", "It is damaged.");
  CHECK_FALSE(Storage(place).read("b.py"));
  CHECK(kept_in(place).front() == "damaged");
}

TEST_CASE("two copies that write one work at once lose nothing, nor does a text editor") {
  const test::TemporaryFolder folder;
  auto place = test::on_disk(folder.path());
  place.jobs = GENERATE(false, true) ? platform::desktop().jobs : place.jobs;
  {
    WorkStore first(place);
    WorkStore second(place);
    first.write_in_background();
    second.write_in_background();
    for (int turn = 0; turn < 10; ++turn) {
      first.set("a.py", "first " + std::to_string(turn));
      second.set("a.py", "second " + std::to_string(turn));
      first.leave("a.py");
      second.leave("a.py");
    }
    first.wait_for_writes();
    second.wait_for_writes();
    Storage(place).write("a.py", "by hand");
    first.set("a.py", "last");
  }
  CHECK(kept_in(place).size() == 22);
  CHECK(Storage(place).read("a.py") == "last");
}

TEST_CASE("while the disk is stuck, writes neither wait nor pile up, and the end finishes them") {
  std::promise<void> freed;
  Texts written;
  {
    const auto jobs = platform::desktop().jobs;
    WriteQueue queue;
    queue.use(*jobs);
    std::promise<void> stuck;
    queue.add({"slow", {}, [&] {
                 stuck.set_value();
                 freed.get_future().wait();
               }});
    stuck.get_future().wait();
    for (const char* text : {"1", "2", "3"})
      queue.add({"a", {}, [&, text] { written.emplace_back(text); }});
    CHECK(queue.is_busy());
    CHECK(queue.waiting().size() == 2);
    freed.set_value();
  }
  CHECK(written == Texts{"3"});
}

TEST_CASE("what cannot be written is told once, can still be got back, and is written later") {
  const test::TemporaryFolder folder;
  const std::string blocker = folder.write("in the way", "");
  const auto place = test::on_disk(blocker + "/work");
  WorkStore store(place);
  store.set("a.py", "mine");
  store.retry();
  CHECK(store.take_notices().size() == 1);
  CHECK_FALSE(store.is_writing());
  CHECK(store.text_of(store.versions().at(0)) == "mine");
  std::filesystem::remove(blocker);
  store.retry();
  CHECK(Storage(place).read("a.py") == "mine");
}

}  // namespace
}  // namespace hitbox::store
