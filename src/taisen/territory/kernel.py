"""The one growth kernel: many boards grow at once, one in each vector lane.

A *plane* is a set of cells on every board of a batch. It holds one 32-bit word for each row and lane, at
`(row + 1) * lanes + lane`, with an empty row above and below. Each step is then one flat loop over a few
planes, which the compiler turns into vector instructions. All boards of a batch share their pieces' colours
and hands, and differ only in where the pieces stand.

A *piece* is `kind << 10 | row << 5 | column`, where `kind` is `3 * seat + hand`.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

LANES = 32
KINDS = 6
Planes = NDArray[np.uint32]
Numbers = NDArray[np.int64]

# The planes of a batch, in one array. Those of LIVE are by kind, those of HELD by piece, and the latter are
# followed by what each piece wins in the current generation.
EMPTY, TOUCHED, WAITING, LIVE, HELD = 0, 1, 2, 3, 3 + KINDS


@njit(cache=True)
def _lay_out(field: Planes, placed: Numbers, tails: Numbers, planes: Planes, lanes: int) -> None:
    """Start each lane's board with the pieces `placed`, followed by that lane's row of `tails`."""
    planes[:] = 0
    for row in range(len(field)):
        planes[EMPTY, (row + 1) * lanes : (row + 2) * lanes] = field[row]
    for number in range(len(placed) + tails.shape[1]):
        for lane in range(len(tails)):
            piece = placed[number] if number < len(placed) else tails[lane, number - len(placed)]
            word, bit = np.uint64(((piece >> 5 & 31) + 1) * lanes + lane), np.uint32(1 << (piece & 31))
            planes[HELD + number, word] = bit
            planes[LIVE + (piece >> 10), word] |= bit
            planes[EMPTY, word] &= ~bit


@njit(cache=True)
def _generation(planes: Planes, kinds: Numbers, elder: bool, lanes: int) -> None:
    count, words = len(kinds), planes.shape[1] - 2 * lanes
    empty, touched, waiting = planes[EMPTY, lanes:], planes[TOUCHED, lanes:], planes[WAITING, lanes:]
    touched[:] = 0
    for number, kind in enumerate(kinds):
        rival = 3 - kind // 3 * 3
        held = planes[HELD + number]
        above, level, below = held, held[lanes:], held[2 * lanes :]
        won = planes[HELD + count + number, lanes:]
        own, prey = planes[LIVE + kind, lanes:], planes[LIVE + rival + (kind + 1) % 3, lanes:]
        for word in range(words):
            upright = above[word] | below[word]
            column = upright | level[word]
            won[word] = upright | column << 1 | column >> 1
        if elder:
            # Younger pieces have not grown yet, so they hold what they held, less what others took.
            waiting[:] = 0
            for younger in range(number + 1, count):
                if kinds[younger] == rival + kind % 3:
                    waiting |= planes[HELD + younger, lanes:]
            equal = planes[LIVE + rival + kind % 3, lanes:]
            for word in range(words):
                ousted = won[word] & waiting[word] & ~touched[word]
                equal[word] &= ~ousted
                prey[word] |= ousted
        for word in range(words):
            taken = won[word] & (empty[word] | prey[word])
            won[word] = taken
            own[word] |= taken
            empty[word] &= ~taken
            prey[word] &= ~taken
            touched[word] |= taken
    # A cell that changed hands several times belongs to the last piece that won it.
    waiting[:] = touched
    for number in range(count - 1, -1, -1):
        held, won = planes[HELD + number, lanes:], planes[HELD + count + number, lanes:]
        for word in range(words):
            held[word] = held[word] & ~touched[word] | won[word] & waiting[word]
            waiting[word] &= ~won[word]


@njit(cache=True)
def _count_bits(word: np.int64) -> int:
    count = 0
    while word:  # the compiler knows this loop, and emits one instruction for it
        word &= word - 1
        count += 1
    return count


@njit(cache=True)
def red_cells(field: Planes, elder: bool, placed: Numbers, tails: Numbers) -> Numbers:
    """Red's cells on the full field, for each row of `tails` placed after the pieces `placed`.

    Neighbouring rows whose pieces are of the same kinds share a batch, so sort them by kind for speed.
    """
    count = len(placed) + tails.shape[1]
    planes = np.empty((HELD + 2 * count, (len(field) + 2) * LANES), np.uint32)
    kinds = np.empty(count, np.int64)
    kinds[: len(placed)] = placed >> 10
    gaps = np.empty(LANES, np.uint32)
    cells = np.full(len(tails), -1)
    start = 0
    while start < len(tails):
        kinds[len(placed) :] = tails[start] >> 10
        growing = _batch_size(tails[start : start + LANES])
        batch, scores = tails[start : start + growing], cells[start : start + growing]
        start += growing
        _lay_out(field, placed, batch, planes, LANES)
        while True:
            gaps[:] = 0
            for row in range(1, len(field) + 1):
                for lane in range(LANES):
                    gaps[lane] |= planes[EMPTY, np.uint64(row * LANES + lane)]
            # A full board is scored at once, since it goes on changing while its neighbours fill up.
            for lane in range(len(batch)):
                if scores[lane] < 0 and not gaps[lane]:
                    scores[lane] = _red_in_lane(planes, lane)
                    growing -= 1
            if not growing:
                break
            _generation(planes, kinds, elder, LANES)
    return cells


@njit(cache=True)
def _batch_size(tails: Numbers) -> int:
    for row in range(1, len(tails)):
        for column in range(tails.shape[1]):
            if tails[row, column] >> 10 != tails[0, column] >> 10:
                return row
    return len(tails)


@njit(cache=True)
def _red_in_lane(planes: Planes, lane: int) -> int:
    cells = 0
    for word in range(LANES + lane, planes.shape[1] - LANES, LANES):
        cells += _count_bits(np.int64(planes[LIVE, word] | planes[LIVE + 1, word] | planes[LIVE + 2, word]))
    return cells


@njit(cache=True)
def generations(field: Planes, elder: bool, placed: Numbers) -> list[Planes]:
    """Every board from placed to full, as one plane for each kind, without the two empty rows."""
    planes = np.empty((HELD + 2 * len(placed), len(field) + 2), np.uint32)
    lanes = 1
    _lay_out(field, placed, np.empty((1, 0), np.int64), planes, lanes)
    boards = [planes[LIVE:HELD, 1:-1].copy()]
    while planes[EMPTY].any():
        _generation(planes, placed >> 10, elder, lanes)
        boards.append(planes[LIVE:HELD, 1:-1].copy())
    return boards
