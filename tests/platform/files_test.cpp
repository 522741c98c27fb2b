
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <sys/stat.h>
#include <unistd.h>

#include "support/paths.hpp"

namespace hitbox {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("a file that is saved over keeps its owner, group and permissions") {
  if (geteuid() != 0) SKIP("only root can make another user's file");
  const test::TemporaryFolder folder;
  std::filesystem::permissions(folder.path(), std::filesystem::perms::all);
  const std::string path = folder.write("shared.toml", "a colleague's long text");
  REQUIRE(chown(path.c_str(), 1001, 2002) == 0);
  REQUIRE(chmod(path.c_str(), 0646) == 0);
  for (const uid_t user : {0U, 1003U}) {
    REQUIRE(seteuid(user) == 0);
    CHECK_NOTHROW(test::write_file(path, user == 0 ? "the first save" : "second"));
    REQUIRE(seteuid(0) == 0);
    struct stat now{};
    REQUIRE(stat(path.c_str(), &now) == 0);
    CHECK(now.st_uid == 1001);
    CHECK(now.st_gid == 2002);
    CHECK((now.st_mode & 0777) == 0646);
  }
  CHECK(test::read_file(path) == "second");
  CHECK(std::ranges::distance(std::filesystem::directory_iterator(folder.path())) == 1);
}

TEST_CASE("a file that is never committed leaves the old one and nothing else") {
  const test::TemporaryFolder folder;
  const std::string path = folder.write("slide é.png", "old");
  test::disk()->create(path)->write("half of the new");
  CHECK(test::read_file(path) == "old");
  CHECK(std::ranges::distance(std::filesystem::directory_iterator(folder.path())) == 1);
}

TEST_CASE("writing through a link replaces the file and keeps the link") {
  const test::TemporaryFolder folder;
  const std::string real = folder.write("real", "old");
  std::filesystem::create_symlink(real, folder / "link");
  test::write_file(folder / "link", "new");
  CHECK(test::read_file(real) == "new");
  CHECK(std::filesystem::is_symlink(folder / "link"));
}

TEST_CASE("file errors name the path and the cause") {
  const test::TemporaryFolder folder;
  CHECK_THROWS_WITH(test::write_file(folder / "no/x.png", ""),
                    folder / "no/x.png: cannot write this file: its folder does not exist");
  CHECK_THROWS_WITH(test::write_file(folder.path(), ""), ContainsSubstring("it is a folder"));
  CHECK_THROWS_WITH(test::read_file(folder / "gone"), ContainsSubstring("gone: cannot read"));
  CHECK_THROWS_WITH(test::read_file(folder.path()), ContainsSubstring("cannot read"));
}

TEST_CASE("reading stops just past the size limit") {
  const test::TemporaryFolder folder;
  CHECK(test::disk()->read(folder.write("fits", std::string(megabyte, 'a')), megabyte).size() ==
        megabyte);
  CHECK_THROWS_WITH(
      test::disk()->read(folder.write("over", std::string(megabyte + 1, 'a')), megabyte),
      ContainsSubstring("limit of 1 MB"));
}

}  // namespace hitbox
