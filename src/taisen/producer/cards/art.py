"""The parts from which a page draws a singer card."""

from typing import Literal

from taisen.producer.cards.schema import Part

Outfit = Literal[
    "overalls", "parka", "shirt", "tracksuit", "leather", "jacket", "fur", "regalia", "apron", "yukata",
    "waistcoat", "happi", "kimono", "brocade", "robes", "pyjamas", "uniform", "labcoat", "tailcoat", "choir",
    "dress", "gown", "wings", "cloak",
]  # fmt: skip
Pose = Literal[
    "strum", "wave", "cheer", "sing", "run", "point", "shred", "jump", "present", "stand", "dance", "think",
    "beckon", "spread", "float", "work", "clasp", "listen", "whisper",
]  # fmt: skip
Expression = Literal[
    "focused", "singing", "nervous", "fiery", "shouting", "joyful", "winking", "proud", "starry", "sly",
    "sleepy", "serene", "cheeky",
]  # fmt: skip
CardProp = Literal[
    "none", "guitar", "acoustic", "megaphone", "suitcase", "mic", "skewer", "uchiwa", "tray", "fan", "abacus",
    "coin", "banknotes", "mallet", "laptop", "book", "sampler", "decks", "pencil", "spanner", "disc", "flask",
    "bulb", "baton", "bottle", "glass", "rose", "bouquet", "harp", "star", "mug", "spray", "cards", "keytar",
    "wisp", "jewel", "watch", "sceptre", "headphones",
]  # fmt: skip
Headwear = Literal[
    "none", "headband", "sunglasses", "crown", "flower", "frill", "monocle", "ears", "tiara", "cap", "beret",
    "goggles", "mortarboard", "laurel", "halo", "mask", "tophat",
]  # fmt: skip
Setting = Literal[
    "garage", "street", "curtain", "sunset", "speakers", "highway", "arena", "flames", "lightning", "dome",
    "stall", "fireworks", "teahouse", "lanterns", "chart", "parade", "shrine", "skyline", "gold", "sunrise",
    "bedroom", "library", "loops", "club", "score", "studio", "records", "blackboard", "atoms", "organ",
    "mirror", "chapel", "lounge", "spotlight", "opera", "roses", "clouds", "galaxy", "woods", "graffiti",
    "harlequin", "whispers", "circus", "moon", "mist", "rooftops", "clock", "eclipse",
]  # fmt: skip


class Art(Part, frozen=True):
    """How one card draws its singer. What it leaves out follows from her look and the card's class."""

    outfit: Outfit | None = None
    pose: Pose | None = None
    expression: Expression | None = None
    prop: CardProp | None = None
    headwear: Headwear | None = None
    setting: Setting | None = None
