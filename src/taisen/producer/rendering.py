"""A view of Producer as text for a terminal, and as SVG for a notebook. Text names cards as moves do."""

from collections.abc import Iterator
from html import escape
from textwrap import wrap

from taisen.producer.cards.constants import GOAL
from taisen.producer.cards.pack import Pack
from taisen.producer.cards.pack_view import describe
from taisen.producer.view import MoveView, PlayerView, View, ZoneView

TILE, MARGIN, LINE = 124, 10, 18
WIDTH = 5 * TILE + 2 * MARGIN


def text(view: View) -> str:
    lines = []
    for seat, player in enumerate(view["players"]):
        stages = [f"{stage['card']} ({_voice(player, singer)})" for singer, stage in player["stages"].items()]
        zones = [f"{number} {_zone(zone)}" for number, zone in enumerate(player["zones"], 1) if zone]
        lines.append(_standing(seat, player))
        lines += [f"  {line}" for line in _lists(stages=stages, zones=zones, **_hand(player))]
    return "\n".join([*lines, *_caption(view)])


def svg(pack: Pack, view: View) -> str:
    sheet, parts, y = describe(pack, "en"), [], MARGIN
    for seat, player in enumerate(view["players"]):
        parts.append(_words(MARGIN, y, _standing(seat, player)))
        parts.append(_box(MARGIN, y + 22, 5 * TILE - 4, 6, "#39345a"))
        parts.append(
            _box(MARGIN, y + 22, (5 * TILE - 4) * min(player["popularity"], GOAL) // GOAL, 6, "#ffc94d")
        )
        for column, (singer, about) in enumerate(sheet["singers"].items()):
            stage = player["stages"].get(singer)
            lines = [stage["card"], _voice(player, singer)] if stage else [singer]
            parts += _tile(column, y + 34, 2, about["look"]["colour"] if stage else None, lines)
        for column, zone in enumerate(player["zones"]):
            parts += _tile(column, y + 80, 1, "#bfb2e8" if zone else None, [_zone(zone)] if zone else [])
        y += 108
        for line in _lists(**_hand(player)):
            parts.append(_words(MARGIN, y, line))
            y += LINE
        y += MARGIN
    for line in _caption(view):
        parts.append(_words(MARGIN, y, line))
        y += LINE
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" viewBox="0 0 {WIDTH} {y + MARGIN}" '
        'font-family="sans-serif" font-size="11">'
        f"{_box(0, 0, WIDTH, y + MARGIN, '#171429')}{''.join(parts)}</svg>"
    )


def _standing(seat: int, player: PlayerView) -> str:
    return (
        f"Seat {seat}: popularity {player['popularity']}, funds {player['funds']:,}, "
        f"hand {player['hand_size']}, deck {player['deck_size']}, retired {len(player['retired'])}"
    )


def _voice(player: PlayerView, singer: str) -> str:
    return f"voice {player['stages'][singer]['voice']}{', performed' * (singer in player['performed'])}"


def _zone(zone: ZoneView) -> str:
    return zone["card"] or "face down"


def _hand(player: PlayerView) -> dict[str, list[str]]:
    return {"shown": player["shown"]} if player["hand"] is None else {"hand": player["hand"]}


def _lists(**lists: list[str]) -> Iterator[str]:
    for name, items in lists.items():
        if items:
            yield from wrap(
                f"{name}: {', '.join(items)}", 100, subsequent_indent="  ", break_on_hyphens=False
            )


def _caption(view: View) -> Iterator[str]:
    pick, outcome = view["pick"], view["outcome"]
    yield from _lists(pending=list(map(_move, view["pending"])))
    if outcome:
        result = "A draw" if outcome["winner"] is None else f"Seat {outcome['winner']} wins"
        yield f"{result} in turn {view['turn']} ({outcome['reason']})"
    else:
        task = f"pick a {pick['what']} for {pick['source']['card']}" if pick else view["phase"]
        yield f"Turn {view['turn']}: seat {view['to_move']} to {'move' if task == 'main' else task}"


def _move(move: MoveView) -> str:
    return f"{move['move']} {move['card'] or 'of turn'} by seat {move['seat']}"


def _tile(column: int, y: int, rows: int, colour: str | None, lines: list[str]) -> Iterator[str]:
    x = MARGIN + column * TILE
    yield _box(x, y, TILE - 4, rows * LINE + 6, colour or "#252140")
    for row, line in enumerate(lines):
        yield _words(x + 6, y + 3 + row * LINE, line[:20], "#171429" if colour else "#a39cc4")


def _box(x: int, y: int, width: int, height: int, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4" fill="{escape(colour)}"/>'


def _words(x: int, y: int, words: str, colour: str = "#f4f0ff") -> str:
    return f'<text x="{x}" y="{y + 13}" fill="{colour}">{escape(words)}</text>'
