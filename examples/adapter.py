"""An adapter for `manasolver conform`, around a toy engine that ignores replacement effects.

Put your own engine behind `could_produce`. The exported pytest file can call it too.
"""

import json
import sys

LANDS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G", "Wastes": "C"}
IGNORED = {"Contamination", "Mana Reflection"}


def could_produce(board):
    """The types that each permanent could produce, by id."""
    answer = {}
    for player in board["players"].values():
        if player.keys() - {"battlefield"}:
            raise NotImplementedError("only the battlefield is modelled")
        for permanent in player.get("battlefield", []):
            if permanent.keys() - {"card", "id"} or permanent["card"] not in {*LANDS, *IGNORED}:
                raise NotImplementedError("only plain basic lands are modelled")
            answer[permanent["id"]] = list(LANDS.get(permanent["card"], ""))
    return answer


if __name__ == "__main__":
    for line in sys.stdin.buffer:
        try:
            reply = {"could_produce": could_produce(json.loads(line))}
        except NotImplementedError as reason:
            reply = {"unsupported": str(reason)}
        print(json.dumps(reply), flush=True)  # one line, flushed; logs go to standard error
