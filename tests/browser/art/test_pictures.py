"""Producer's pictures, drawn by a real browser."""

from base64 import b64decode
from itertools import combinations, cycle
from typing import get_args

import numpy as np

import taisen
from taisen.producer.cards import art, schema

PARTS = {
    "outfit": art.Outfit,
    "pose": art.Pose,
    "expression": art.Expression,
    "prop": art.CardProp,
    "headwear": art.Headwear,
    "setting": art.Setting,
}
LOOK = {"colour": "#5aa9ff", "hair": "ponytail", "prop": "mic"}

# Calls one of the art's functions for each list of arguments, and returns each picture's pixels at the size
# of a small tile.
DRAW = """async ([name, calls]) => {
    const draw = (await import("./assets/any/producer/art/index.js"))[name];
    const canvas = new OffscreenCanvas(40, 40).getContext("2d", { willReadFrequently: true });
    const pictures = [];
    for (const call of calls) {
        const picture = draw(...call);
        if (/undefined|NaN/.test(picture.src)) throw new Error(`A hole in ${JSON.stringify(call)}`);
        await picture.decode();
        canvas.reset();
        canvas.drawImage(picture, 0, 0, 40, 40);
        pictures.push(btoa(String.fromCharCode(...canvas.getImageData(0, 0, 40, 40).data)));
    }
    return pictures;
}"""


def draw(page, function, calls):
    assert calls
    return [b64decode(pixels) for pixels in page.evaluate(DRAW, [function, calls])]


def test_every_part_that_a_pack_may_name_has_a_drawing_of_its_own(visitor):
    page = visitor()
    for part, names in PARTS.items():
        pictures = draw(page, "portrait", [[LOOK, 3, {part: name}] for name in get_args(names)])
        assert len(set(pictures)) == len(get_args(names)), part
    motifs = get_args(schema.Motif)
    assert len(set(draw(page, "motifPicture", [[motif, "event", 0] for motif in motifs]))) == len(motifs)


def test_cards_that_name_no_parts_differ_by_look_and_class(visitor):
    looks = zip(get_args(schema.Hair), cycle(get_args(schema.Prop)))
    calls = [[LOOK | {"hair": hair, "prop": prop}, rank] for hair, prop in looks for rank in range(1, 11)]
    assert len(set(draw(visitor(), "portrait", calls))) == 80


def test_no_two_cards_of_the_first_pack_look_alike_on_a_small_tile(visitor):
    pack = taisen.game("producer").describe("en")
    page = visitor()
    for singer, about in pack["singers"].items():
        cards = [card for card in pack["cards"].values() if card["singer"] == singer]
        assert all({"outfit", "pose", "setting"} <= set(card["art"]) for card in cards)
        pictures = draw(page, "portrait", [[about["look"], card["class"], card["art"]] for card in cards])
        pixels = [np.frombuffer(picture, np.uint8).astype(int) for picture in pictures]
        assert min(abs(one - other).mean() for one, other in combinations(pixels, 2)) > 20, singer
    motifs = [card["motif"] for card in pack["cards"].values() if card["type"] != "singer"]
    assert len(set(motifs)) == len(motifs) > 0
