"""Runs clang-tidy on the C++ that builds only for a browser. `./run web test` calls it.

Usage: lint_web.py EMSCRIPTEN_FLAG...
"""

import json
import shlex
import subprocess
import sys
from pathlib import Path

BUILD = Path("build/wasm")
WEB_ONLY = ("src/*/web/*.cpp", "src/web_main.cpp", "tests/web/**/*.cpp")


def main() -> int:
    # As in the build, one unit is several times quicker than many.
    unit = BUILD / "Unity" / "web_only.cpp"
    unit.parent.mkdir(exist_ok=True)
    sources = sorted(path.resolve() for pattern in WEB_ONLY for path in Path().glob(pattern))
    include = '#include "{}"  // NOLINT(bugprone-suspicious-include)\n'
    unit.write_text("".join(map(include.format, sources)))

    units = json.loads((BUILD / "compile_commands.json").read_text())
    command = shlex.split(next(it["command"] for it in units if "/program.dir/" in it["output"]))
    flags = [*sys.argv[1:], *command[1 : command.index("-o")]]
    only_web = r"--header-filter=/web/|/web_main\.cpp"
    tidy = ["clang-tidy", "--quiet", "--config-file=.clang-tidy", only_web, str(unit), "--", *flags]
    return subprocess.run(tidy, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
