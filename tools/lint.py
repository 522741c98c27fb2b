"""Checks formatting, layering, clang-tidy, ruff and mypy.

Usage: ./run lint [--fix] [TARGET...]
With targets, such as `script` or `script_tests`, clang-tidy reads only those.
"""

import graphlib
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUILD = Path("build/release")

# What a browser lacks or does otherwise, by the only folders that may use it.
SEAMS = {
    ("src/platform/desktop",): (
        r"<(thread|future|condition_variable|fstream|unistd\.h)>|\bstd::(async|j?thread)\b"
        r"|\bf(re)?open\b|\b[io]?fstream\b|\b(filesystem|fs)::(?!path\b)\w+"
        r"|using namespace std::filesystem"
    ),
    ("src/platform/desktop", "src/cli"): r"platform/desktop/",
    ("src/ui",): r"<imgui|\bIm(Gui|Vec|Draw)\w*",
}


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, check=False).returncode == 0


def cpp_files(*folders: str) -> list[Path]:
    return sorted(path for folder in folders for path in Path(folder).rglob("*.[ch]pp"))


def check_format(fix: bool) -> bool:
    mode = ["-i"] if fix else ["--dry-run", "--Werror"]
    return succeeds("clang-format", *mode, *cpp_files("src", "tests"))


def allowed_layers() -> dict[str, set[str]]:
    """Each layer's name, with the layers that it may include."""
    allowed: dict[str, set[str]] = {}
    rows = r"hitbox_layer\((\w+)(?:\s+USES((?:\s+[a-z]+)+))?"
    for name, uses in re.findall(rows, Path("src/CMakeLists.txt").read_text()):
        allowed[name] = {name}.union(*(allowed[used] for used in uses.split()))
    return allowed


def check_layers() -> bool:
    faults = [
        f"{path}: {layer} may not include {used}/"
        for layer, allowed in allowed_layers().items()
        for path in cpp_files(f"src/{layer}")
        for used in re.findall(r'^#include "(\w+)/', path.read_text(), re.MULTILINE)
        if used not in allowed
    ]
    for fault in faults:
        print(fault)
    return not faults


def check_cycles() -> bool:
    """Inside a layer, the folders that stand side by side must include each other one way only."""
    uses: dict[Path, set[Path]] = {}
    for path in cpp_files("src"):
        for name in re.findall(r'^#include "(.+)"', path.read_text(), re.MULTILINE):
            own, used = path.parent.parts, Path("src", name).parent.parts
            shared = len(os.path.commonprefix([own, used]))
            if shared < min(len(own), len(used)):
                uses.setdefault(Path(*own[: shared + 1]), set()).add(Path(*used[: shared + 1]))
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as cycle:
        print("These folders include each other:", " <- ".join(map(str, cycle.args[1])))
        return False
    return True


def check_seams() -> bool:
    faults = [
        f"{path}:{number}: only {' and '.join(homes)} may use {found[0]}"
        for homes, pattern in SEAMS.items()
        for path in cpp_files("src")
        if not any(path.is_relative_to(home) for home in homes)
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if (found := re.search(pattern, line.partition("//")[0]))
    ]
    for fault in faults:
        print(fault)
    return not faults


def fingerprint(unit: dict[str, str]) -> str:
    """A hash of all that clang-tidy's verdict on a translation unit depends on."""
    command = shlex.split(unit["command"])
    output = command.index("-o")
    rule = subprocess.check_output(
        [*command[:output], "-MM", unit["file"]], cwd=unit["directory"], text=True
    )
    digest = hashlib.sha256(unit["command"].encode())
    for name in [".clang-tidy", "environment.yml", *shlex.split(rule.replace("\\\n", " "))[1:]]:
        digest.update(Path(name).read_bytes())
    return digest.hexdigest()


def tidy(unit: dict[str, str], headers: str) -> bool:
    passed = BUILD / "tidy-passed" / fingerprint(unit)
    if passed.exists():
        return True
    command = ["clang-tidy", "--quiet", "-p", str(BUILD), f"--extra-arg=-resource-dir={headers}"]
    # The precompiled headers are from the compiler, which is another build of the same Clang.
    command += ["--extra-arg=-Xclang", "--extra-arg=-fno-validate-pch"]
    done = subprocess.run(
        [*command, "--config-file=.clang-tidy", unit["file"]], capture_output=True, text=True
    )
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
        return False
    passed.parent.mkdir(exist_ok=True)
    passed.touch()
    return True


def check_tidy(targets: list[str]) -> bool:
    every_unit = json.loads((BUILD / "compile_commands.json").read_text())
    precompiled = [unit["output"] for unit in every_unit if unit["output"].endswith(".pch")]
    if not succeeds(
        "ninja", "--quiet", "-C", BUILD, *(os.path.relpath(it, BUILD) for it in precompiled)
    ):
        return False
    units = [
        unit
        for unit in every_unit
        if not unit["file"].endswith(("embedded_files.cpp", "cmake_pch.hxx.cxx"))
        and (not targets or re.search(rf"/(hitbox_)?({'|'.join(targets)})\.dir/", unit["output"]))
    ]
    if not units:
        print(f"No target is called {' or '.join(targets)}.")
        return False
    headers = subprocess.check_output(["clang++", "-print-resource-dir"], text=True).strip()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(lambda unit: tidy(unit, headers), units)))


def check_types() -> bool:
    """Runs mypy on the tools and on every lesson's code, laid out as that code imports it."""
    with tempfile.TemporaryDirectory() as folder:
        modules = Path(folder)
        for stub in Path("lessons").glob("*.pyi"):
            (modules / stub.name).symlink_to(stub.resolve())
        for manifest in Path("lessons").glob("*/lesson.toml"):
            lesson = manifest.parent
            keys = tomllib.loads(manifest.read_text())
            rules = keys.get("rule", [])
            for path in lesson.rglob("*.py"):
                is_default = rules and path == lesson / "rules" / f"{rules[0]['id']}.py"
                names = {lesson.name if is_default else str(path.with_suffix(""))}
                if "game" in keys and path.parent.name == "rules":
                    names.add(path.stem)
                for name in names:
                    (modules / (re.sub(r"\W", "_", name) + ".py")).symlink_to(path.resolve())
        return succeeds("mypy", "--no-error-summary", "tools", *modules.iterdir())


def main() -> int:
    fix = "--fix" in sys.argv
    targets = [word for word in sys.argv[1:] if word != "--fix"]
    results = {
        "clang-format": check_format(fix),
        "layers": check_layers(),
        "cycles": check_cycles(),
        "seams": check_seams(),
        "ruff": succeeds("ruff", "check", "--quiet"),
        "ruff format": succeeds("ruff", "format", "--quiet", *([] if fix else ["--diff"])),
        "mypy": check_types(),
        "clang-tidy": check_tidy(targets),
    }
    for name, passed in results.items():
        print(f"{name}: {'ok' if passed else 'FAILED'}")
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
