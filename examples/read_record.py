"""Steps through a record that was downloaded from a match's page.

python read_record.py FILE.json
"""

import json
import sys
from pathlib import Path

import taisen

record = json.loads(Path(sys.argv[1]).read_bytes())
state = taisen.replay(record | {"moves": [], "outcome": None})
for number, move in enumerate(record["moves"], 1):
    seat = state.to_move
    state.play(move)
    print(f"{number:3}. seat {seat}: {move:32} {state.scores}")
print(state)
print("Outcome:", record["outcome"])  # this also shows a resignation, which is not a move
