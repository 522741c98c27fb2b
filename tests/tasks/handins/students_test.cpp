#include "tasks/handins/students.hpp"

#include <catch2/catch_test_macros.hpp>

namespace hitbox::tasks {
namespace {

std::string students_of(const std::vector<std::string>& paths) {
  std::vector<HandIn> hand_ins;
  hand_ins.reserve(paths.size());
  for (const std::string& path : paths) hand_ins.push_back({.file = path});
  std::string names;
  for (const HandIn& hand_in : with_students(hand_ins)) names += hand_in.student + ";";
  return names;
}

}  // namespace

TEST_CASE("hand-ins: students are named without what a platform added") {
  SECTION("Moodle") {
    CHECK(students_of({"HW-77.zip/Ada Lovelace_1201_assignsubmission_file_/answer.py",
                       "HW-77.zip/Zoë O'Neil_1202_assignsubmission_file/my.zip/src/main.py",
                       "HW-77.zip/Bo Li_1203_assignsubmission_onlinetext/onlinetext.html",
                       "HW-77.zip/Cy_van_Dam_7_assignsubmission_file_box_1_200_b.py"}) ==
          "Ada Lovelace;Zoë O'Neil;Bo Li;Cy_van_Dam;");
  }
  SECTION("Canvas") {
    CHECK(
        students_of({"submissions.zip/lovelaceada_4411_900123_answer-1.py",
                     "submissions.zip/libo_LATE_4412_900124_my_work.zip/a.py",
                     "submissions.zip/damcy_4413_text.html", "submissions.zip/hw_2024_01_di.py"}) ==
        "lovelaceada;libo;damcy;hw_2024_01_di;");
  }
  SECTION("Google Classroom and Forms") {
    CHECK(
        students_of({"d.zip/Boxes/Ada Lovelace - Boxes 3.ipynb", "d.zip/Boxes/Bo Li - Boxes 3.docx",
                     "d.zip/Boxes/answer - Cy Dam(1).py", "d.zip/Boxes/Box.py - Di Ng.txt",
                     "d.zip/Boxes/boxes - Ed Po.py", "d.zip/Boxes/answer(1).py"}) ==
        "Ada Lovelace;Bo Li;Cy Dam;Di Ng;Ed Po;answer(1);");
  }
}

TEST_CASE("hand-ins: otherwise a student is named by a folder or a file") {
  CHECK(students_of({"/t/9b/ada.py.txt", "/t/9b/ben/src/boxes.py", "/t/9b/ben/notes.txt",
                     "/t/9b/J. Cai.zip/answer.py", "/t/9b/di/answer.py - Di.txt"}) ==
        "ada;ben;ben;J. Cai;di;");
  CHECK(students_of({"y/9a/al.py", "y/9a/bo.py", "y/9a/cy/main.py", "y/di.py"}) == "al;bo;cy;di;");
  CHECK(students_of({"al/x.py", "al/y.py", "al/z.py", "bo/x.py", "bo/y.py", "bo/z.py"}) ==
        "al;al;al;bo;bo;bo;");
  CHECK(students_of({"9b/1201/answer.py", "9b/1202/answer.py"}) == "1201;1202;");
  CHECK(students_of({"9b/ada/answer.zip/main.py"}) == "ada;");
  CHECK(students_of({"9b/submission_1/a.py", "9b/submission_2/a.py"}) ==
        "submission_1;submission_2;");
  CHECK(students_of({"ada/hw3.py", "ada/README.txt"}) == "ada;ada;");
  CHECK(students_of({"9b/ada.py"}) == "ada;");
  CHECK(students_of({"./answer.py"}) == "answer;");
}

}  // namespace hitbox::tasks
