"""Plays for the first release. It runs in that release's environment, and answers one line of JSON with another."""

import json
import sys
from time import process_time

import taisen


def main() -> None:
    game = taisen.game("producer")
    for line in sys.stdin:
        match json.loads(line):
            case ["pack"]:
                answer = game.options["pack"]
            case ["start", level, options]:
                bot, answer = game.bot(level, **options), None
            case ["choose", view]:
                began = process_time()
                answer = bot.choose(view), process_time() - began
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
