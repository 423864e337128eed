"""Plays for the first release, in that release's environment. It answers each line of JSON with another."""

import json
import sys
from time import process_time

import taisen
from taisen.lab import Trial


def main() -> None:
    for line in sys.stdin:
        began = process_time()
        match json.loads(line):
            case ["pack"]:
                answer = taisen.game("producer").options["pack"]
            case ["start", pack, level, options]:
                bot, answer = taisen.game("producer", pack=pack).bot(level, **options), None
            case ["choose", view]:
                answer = bot.choose(view), process_time() - began
            case ["trial", first, end]:
                Trial.of(taisen.game("producer")).play(range(first, end))
                answer = process_time() - began
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
