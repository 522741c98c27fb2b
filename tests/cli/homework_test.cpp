#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "support/process.hpp"
#include "tasks/homework/assignment.hpp"

namespace hitbox::test {
namespace {

Finished assign_with(const std::string& page, Command arguments) {
  arguments.insert(arguments.begin(), {"env", "HITBOX_PAGE=" + page, program(), "assign"});
  return run_program(arguments);
}

std::string python_says(const std::string& code, const std::string& path) {
  const Finished run =
      run_program({tool("python"), "-c", "import sys\npath = sys.argv[1]\n" + code, path});
  INFO(run.err);
  REQUIRE(run.status == 0);
  return run.out;
}

void write_hand_in(const TemporaryFolder& folder, const std::string& file,
                   const std::string& student, const std::string& remark, std::string_view rule) {
  const lesson::LessonPointer lesson = lesson::Course().find("box-box");
  tasks::Answers answers =
      tasks::Assignment::of(lesson, std::array<std::string, 2>{"predict-inside", "write-check"})
          .no_answers(student);
  answers.given = {{"predict-inside", remark},
                   {"write-check", "# " + remark + '\n' + lesson->rule(rule).code.text}};
  folder.write("class/" + file, hand_in_text(answers));
}

}  // namespace

TEST_CASE("assign: a SCORM package is as its standard has it") {
  const TemporaryFolder folder;
  const Finished run =
      assign_with(source_path("web/index.html"), {"box-box", "-o", folder / "a.zip"});
  REQUIRE(run.status == 0);
  CHECK(run.err.contains("answers another of these tasks"));
  CHECK(python_says(R"(
import zipfile, xml.etree.ElementTree as ET
package = zipfile.ZipFile(path)
top = ET.fromstring(package.read("imsmanifest.xml"))
resource = top.find(".//{*}resource")
print(top.find(".//{*}schemaversion").text, top.find(".//{*}title").text, resource.get("type"),
      resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype"),
      top.find(".//{*}item").get("identifierref") == resource.get("identifier"),
      b"data-scorm>" in package.read(resource.get("href"))))",
                    folder / "a.zip") == "1.2 Do boxes overlap? webcontent sco True True\n");
}

TEST_CASE("check: a hand-in that a release saved is still marked") {
  const Finished run = run_program(
      {program(), "check", "bounce-side", source_path("tests/app/released/hand-in.txt"), "--json"});
  const nlohmann::json row = nlohmann::json::parse(run.out).at(0);
  CHECK(row.at("student") == "Ada");
  std::string marks;
  for (const nlohmann::json& task : row.at("tasks"))
    marks += task.at("mark").get<std::string>() + ' ';
  CHECK(marks == "passed wrong passed missing missing wrong ");
}

TEST_CASE("assign: each mistake says what to do, and writes nothing") {
  const TemporaryFolder folder;
  const std::string page = source_path("web/index.html");
  const std::string out = folder / "a.html";
  CHECK(assign_with(page, {"box-box"}).err.contains("-o FILE.html"));
  CHECK(assign_with(page, {"box-box", "-o", folder / "a.pdf"}).err.contains(".html, or in .zip"));
  CHECK(assign_with(page, {"box-box", "--tasks", "write-chek", "-o", out})
            .err.contains("write-check"));
  CHECK(assign_with(folder.write("old.html", "<p>"), {"box-box", "-o", out})
            .err.contains("./run web"));
  std::filesystem::create_directory(folder / "bin");
  std::filesystem::copy_file(program(), folder / "bin/hitbox");
  const Finished alone = run_program({folder / "bin/hitbox", "assign", "box-box", "-o", out});
  CHECK(alone.status == 2);
  CHECK(alone.err.contains("Make it with `./run web`"));
  CHECK_FALSE(std::filesystem::exists(out));
  CHECK(assign_with("",
                    {"box-box", "--tasks", "write-check, predict-inside", "--site", "example.org"})
            .out ==
        "https://example.org/#lesson=box-box&homework=predict-inside,write-check&v=1\n");
}

TEST_CASE("check: a report keeps names and code as text, and each student's page to their own") {
  const TemporaryFolder folder;
  write_hand_in(folder, "a.txt", "=1+1<script>x</script>", "</pre><img src=x onerror=y>", "x-only");
  write_hand_in(folder, "b.txt", "../Zoë #1", "my secret", "x-only");
  write_hand_in(folder, "c.txt", "__/Zoë #1", "another", "four-edges");
  const Command check{program(),
                      "check",
                      "box-box",
                      folder / "class",
                      "--json",
                      "--report",
                      folder / "class/r.html"};
  const std::string printed = run_program(check).out;
  const auto rows = nlohmann::json::parse(printed);
  REQUIRE(rows.size() == 3);
  CHECK(rows[0]["slip"] == "x-only");
  CHECK(rows[2]["slip"].is_null());
  CHECK(rows[2]["score"] == 0.5);
  CHECK(rows[2]["tasks"][1]["passed"] == true);
  CHECK(run_program(check).out == printed);  // The report is not taken for an answer.

  CHECK(python_says(R"(
import csv, html.parser, pathlib, urllib.parse
class Page(html.parser.HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.text, self.links = set(), "", []
        self.feed(file.read_text("utf-8"))
    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [urllib.parse.unquote(it) for name, it in attributes if name == "href" and it[0] != "#"]
    def handle_data(self, text):
        self.text += text
folder = pathlib.Path(path)
report = Page(folder / "r.html")
pages = [Page(folder / link) for link in report.links[1:]]
assert not any(page.tags & {"script", "img"} for page in [report, *pages])
assert "=1+1<script>x</script>" in report.text
for words in "<img src=x onerror=y>", "my secret", "another":
    assert sum(words in page.text for page in pages) == 1
sheet = list(csv.DictReader(open(folder / report.links[0], encoding="utf-16"), delimiter="\t"))
print(len(pages), sheet[0]["student"], sheet[2]["percent"], sheet[2]["write-check"]))",
                    folder / "class") == "3 '=1+1<script>x</script> 50 100\n");
}

}  // namespace hitbox::test
