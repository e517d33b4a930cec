"""The process that solves a user's property. Grounding cannot be interrupted, only killed.

It reads its job as JSON, and writes 1 or 0 for each board. clingo's messages go to standard error.
"""

import json
import os
import resource
import signal
import sys

import clingo


def main() -> None:
    seconds, megabytes, program, question, boards = json.load(sys.stdin.buffer)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for kind, limit in ((resource.RLIMIT_AS, megabytes * 2**20), (resource.RLIMIT_CORE, 0)):
        ceiling = resource.getrlimit(kind)[1]
        limit = limit if ceiling == resource.RLIM_INFINITY else min(limit, ceiling)
        resource.setrlimit(kind, (limit, limit))
    for facts in boards:
        # Nothing handles this timer's signal, so it ends the process.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        control = clingo.Control()
        control.add(program)
        control.add(question + facts)
        control.ground([("base", [])])
        os.write(sys.stdout.fileno(), b"1" if control.solve().satisfiable else b"0")


if __name__ == "__main__":
    main()
