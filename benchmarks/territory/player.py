"""Plays and solves Territory with the release that it is run in. It answers each line of JSON."""

import json
import sys
import time

import taisen
from taisen.territory import solve

ONE_THREAD = {"threads": 1} if solve.__kwdefaults__ else {}


def main():
    time.monotonic = time.process_time  # budgets count CPU time, so that a busy machine starves neither side
    for line in sys.stdin:
        task, options, moves, settings = json.loads(line)
        state = taisen.game("territory", **options).start(seed=0)
        for move in moves:
            state.play(move)
        began = time.process_time()
        if task == "solve":
            answer = solve(state, **ONE_THREAD).value
        else:
            answer = state.game.bot("master", **settings).choose(state.view(state.to_move))
        print(json.dumps([answer, time.process_time() - began]), flush=True)


if __name__ == "__main__":
    main()
