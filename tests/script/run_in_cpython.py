"""Runs each NUL-separated script of a file, and prints what it printed and where it failed."""

import sys
import traceback
import warnings

warnings.simplefilter("ignore")
sys.stdout.reconfigure(encoding="utf-8", newline="\n")
for script in open(sys.argv[1], encoding="utf-8").read().split("\0"):
    try:
        exec(compile(script, "script", "exec"), {"__name__": "__main__"})
    except SystemExit:
        pass
    except Exception as error:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == "script"]
        print(f"failed at line {frames[-1].lineno}", end="")
    print(end="\0")
