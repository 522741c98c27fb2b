"""Records traced.py as a code visualiser would, and prints the seconds taken and the steps.

At each line it copies the variables of the running function only, which favours it.
"""

import copy
import sys
import time

import traced

steps = []


def record(frame, event, _argument):
    steps.append((event, frame.f_lineno, copy.deepcopy(dict(frame.f_locals))))
    return record


start = time.perf_counter()
sys.settrace(record)
traced.run()
sys.settrace(None)
print(time.perf_counter() - start, len(steps))
