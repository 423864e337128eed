"""Draws a view of Territory as text for a terminal, and as SVG for a notebook."""

from string import ascii_lowercase

from taisen.territory.rules.options import Rules, cells_held
from taisen.territory.rules.view import View

COLOURS = ("Red", "Blue")
CELL = 28
"""A cell's side in pixels."""


def text(view: View, rules: Rules) -> str:
    board = view["board"]
    rows = [f"{number:2} {' '.join(row)}" for number, row in enumerate(board, 1)]
    return "\n".join([f"   {' '.join(ascii_lowercase[: len(board[0])])}", *rows, _caption(view, rules)])


def svg(view: View, rules: Rules) -> str:
    board = view["board"]
    width, height = max(len(board[0]) + 2, 9) * CELL, (len(board) + 2) * CELL
    parts = [
        *(_label(x, 0, letter) for x, letter in enumerate(ascii_lowercase[: len(board[0])], 1)),
        *(_label(0, y, str(y)) for y in range(1, len(board) + 1)),
        *(
            _cell(x, y, mark)
            for y, row in enumerate(board, 1)
            for x, mark in enumerate(row, 1)
            if mark != "#"
        ),
        f'<text x="{CELL}" y="{height - 9}" text-anchor="start">{_caption(view, rules)}</text>',
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {width} {height}" '
        'font-family="sans-serif" font-size="13" text-anchor="middle" fill="#2a2320">'
        f'<rect width="{width}" height="{height}" rx="8" fill="#f6eedd"/>{"".join(parts)}</svg>'
    )


def _caption(view: View, rules: Rules) -> str:
    komi = f" (komi {rules.options.komi})" if rules.options.komi else ""
    if view["to_move"] is not None:
        return f"Round {len(view['pieces']) // 2 + 1}: {COLOURS[view['to_move']]} to move{komi}"
    cells = cells_held(view["board"])
    winner = rules.winner(*cells)
    if winner is None:
        return f"A draw, {cells[0]} to {cells[1]}{komi}"
    return f"{COLOURS[winner]} wins, {cells[winner]} to {cells[1 - winner]}{komi}"


def _cell(x: int, y: int, mark: str) -> str:
    def square(inset: int, style: str) -> str:
        side = CELL - 2 * inset
        return f'<rect x="{x * CELL + inset}" y="{y * CELL + inset}" width="{side}" height="{side}" {style}/>'

    background = square(0, 'fill="#fffaf0" stroke="#bfb2a2"')
    if mark == ".":
        return background
    if mark.isupper():  # Red is round and Blue is square, as on the page
        return background + square(2, 'rx="12" fill="#e9663c"') + _label(x, y, mark)
    return background + square(2, 'rx="4" fill="#27408b"') + _label(x, y, mark.upper(), ' fill="#fff"')


def _label(x: int, y: int, content: str, style: str = "") -> str:
    return f'<text x="{x * CELL + CELL // 2}" y="{y * CELL + CELL // 2 + 5}"{style}>{content}</text>'
