"""Engines for the tests, built on the independent checker. Run as: engines.py MANNER."""

import json
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests import checker

REPLACEMENTS = {"Contamination", "Infernal Darkness", "Ritual of Subdual", "Damping Sphere"}


def permanents(board):
    return [each for player in board["players"].values() for each in player.get("battlefield", [])]


def right(board):
    answers = zip(permanents(board), checker.could_produce(board), strict=True)
    return {permanent["id"]: list(min(types)) for permanent, types in answers}


def without_replacements(board):
    players = {
        name: {
            **player,
            "battlefield": [
                each for each in player.get("battlefield", []) if each["card"] not in REPLACEMENTS
            ],
        }
        for name, player in board["players"].items()
    }
    return right({"players": players})


def declining(board):
    raise NotImplementedError("not today")


def misbehave(manner):
    """What an engine does when it meets a Mountain."""
    if manner == "hang":
        time.sleep(60)
    elif manner == "die":
        sys.exit("out of \x1b[31mcheese")
    elif manner == "flood":
        while True:
            sys.stdout.write("x" * 65536)
    elif manner == "decline":
        print('{"unsupported": "no Mountains"}', flush=True)
    else:
        sys.stdout.buffer.write(bytes.fromhex(manner) + b"\n")
        # This would answer the next board wrongly, if it were read.
        print('{"could_produce": {}}', flush=True)


if __name__ == "__main__":
    manner = sys.argv[1]
    for line in sys.stdin.buffer:
        board = json.loads(line)
        assert board.keys() == {"players"}
        if manner in globals():
            print(json.dumps({"could_produce": globals()[manner](board)}), flush=True)
        elif b"Mountain" in line:
            misbehave(manner)
        else:
            print(json.dumps({"could_produce": right(board)}), flush=True)
