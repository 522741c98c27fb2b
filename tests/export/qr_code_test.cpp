#include "export/qr_code.hpp"

#include <random>
#include <set>

#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>

#include "support/process.hpp"

namespace hitbox::test {
namespace {

TEST_CASE("ZXing reads a QR code of every size, and each is the size that it would make") {
  std::mt19937 random(4);
  std::string lines;
  std::set<int> sides;
  for (const int length : {1,   17,  18,  32,  53,  78,  106, 134, 154, 192, 230, 231, 271,
                           272, 321, 367, 425, 458, 520, 586, 644, 718, 792, 793, 858}) {
    std::string text;
    while (std::ssize(text) < length) text += static_cast<char>('a' + random() % 26);
    const exports::QrCode code = exports::qr_code(text).value();
    sides.insert(code.side);
    lines += fmt::format("{} {} ", text, code.side);
    for (const bool dark : code.modules) lines += dark ? '1' : '0';
    lines += '\n';
  }
  CHECK(sides.size() == 20);
  CHECK_FALSE(exports::qr_code(std::string(859, 'a')));

  const TemporaryFolder folder;
  const Finished read = run_program({tool("python"), "-c", R"(import sys, zxingcpp
from PIL import Image, ImageOps
for line in open(sys.argv[1]):
    text, side, modules = line.split()
    image = Image.frombytes("L", (int(side),) * 2, bytes(255 * (m == "0") for m in modules))
    image = ImageOps.scale(ImageOps.expand(image, 4, 255), 3, Image.Resampling.NEAREST)
    assert zxingcpp.read_barcode(image).text == text, len(text)
    theirs = zxingcpp.write_barcode(zxingcpp.BarcodeFormat.QRCode, text, quiet_zone=0, ec_level=1)
    assert memoryview(theirs).shape[0] == int(side), len(text)
)",
                                     folder.write("codes.txt", lines)});
  CHECK(read.err.empty());
  CHECK(read.status == 0);
}

}  // namespace
}  // namespace hitbox::test
