#include "ui/files/chooser.hpp"

#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "support/paths.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

using Purpose = app::FileRequest::Purpose;

struct Choosing : Driver {
  Choosing() {
    for (const char* name : {"b.toml", "A.TOML", "notes.txt", ".hidden.toml", "week é/c.toml"})
      files.write(name, "");
  }

  void ask(Purpose purpose) {
    app().file_request = {
        purpose,
        "Pick",
        purpose == Purpose::Folder ? "" : ".toml",
        "",
        files.path(),
        [this](const std::filesystem::path& path) {
          if (path.stem() == "A") throw Error("that one is broken");
          chosen.push_back(path.lexically_relative(files.path()).generic_string());
        }};
    settle();
  }

  TemporaryFolder files;
  std::vector<std::string> chosen;
};

}  // namespace

TEST_CASE_METHOD(Choosing, "a folder lists its folders first, then the files of one kind") {
  CHECK(app::list_folder(*disk(), files.path(), ".toml") ==
        std::vector<app::FolderEntry>{{"week é", true}, {"A.TOML"}, {"b.toml"}});
  CHECK(app::typed_path(*disk(), "/a/b", " \"../c d.toml\"\n") == "/a/c d.toml");
  CHECK(app::with_extension("v1.2", ".toml") == "v1.2.toml");
  CHECK(app::free_path(files / "b.toml", [](const auto& path) { return disk()->exists(path); }) ==
        files / "b-2.toml");
}

TEST_CASE_METHOD(Choosing,
                 "the file chooser walks through folders, and stays open after a bad file") {
  ask(Purpose::Open);
  click("A.TOML");
  click("accept");
  CHECK(sees("that one is broken"));
  click("week é");
  CHECK_FALSE(sees("b.toml"));
  click("c.toml");
  click("accept");
  CHECK(chosen == std::vector<std::string>{"week é/c.toml"});
  CHECK_FALSE(sees("Pick"));
}

TEST_CASE_METHOD(Choosing, "the file chooser asks before it replaces a file") {
  ask(Purpose::Save);
  type("b");
  key(ImGuiKey_Enter);
  click("keep");
  CHECK(chosen.empty());
  click("accept");
  click("replace");
  CHECK(chosen == std::vector<std::string>{"b.toml"});
}

TEST_CASE_METHOD(Choosing, "one Esc closes the file chooser") {
  ask(Purpose::Save);
  key(ImGuiKey_Escape);
  CHECK_FALSE(sees("Pick"));
  CHECK(chosen.empty());
}

TEST_CASE_METHOD(Choosing, "the file chooser makes and chooses a folder") {
  ask(Purpose::Folder);
  click("new-folder");
  type("slides");
  key(ImGuiKey_Enter);
  click("accept");
  CHECK(chosen == std::vector<std::string>{"slides"});
  CHECK(disk()->is_folder(files / "slides"));
}

}  // namespace hitbox::test
