"""What every part of a pack is made of, and the limits that keep a pack small."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_BYTES = 500_000
MAX_TEXT_BYTES = 3 * MAX_BYTES
"""An exported table or TOML file spells a pack at greater length than the JSON that `MAX_BYTES` bounds."""
MAX_SINGERS = 5
MAX_CARDS = 500
MAX_DECKS = 50
MAX_EFFECTS = 8
MAX_ABILITIES = 3
MAX_STAY = 50

ID = "[a-z0-9-]{1,40}"
Id = Annotated[str, Meta(pattern=f"^{ID}$")]
Percent = Annotated[int, Meta(ge=0, le=100)]
Funds = Annotated[int, Meta(ge=0, le=1_000_000)]
Points = Annotated[int, Meta(ge=0, le=1_000)]
Change = Annotated[int, Meta(ge=-1_000, le=1_000)]
Count = Annotated[int, Meta(ge=0, le=50)]
Turns = Annotated[int, Meta(ge=1, le=MAX_STAY)]
Class = Annotated[int, Meta(ge=1, le=10)]
Image = Annotated[
    str,
    Meta(
        max_length=200, pattern=r"^([^./\\][^/\\]*/)*[^./\\][^/\\]*\.(avif|gif|jpe?g|png|svg|webp|JPE?G|PNG)$"
    ),
]
"""A picture's path inside the folder of packs, or inside the pack's bundle."""

CardType = Literal["singer", "event", "happening"]
Hair = Literal["bob", "ponytail", "twintails", "long", "spiky", "buns", "wavy", "hood"]
Prop = Literal["mic", "guitar", "headphones", "fan", "keytar", "star"]
Motif = Literal[
    "stage", "mic", "note", "disc", "camera", "screen", "radio", "ticket", "coins", "shop", "gift", "letter",
    "heart", "star", "trophy", "crown", "fireworks", "lantern", "bus", "globe", "book", "dumbbell", "search",
    "contract", "handshake", "megaphone", "rain", "lightning", "flame", "mask", "newspaper", "eye", "lock",
    "shield", "clock", "bill", "plug", "scissors", "busking", "amp", "spotlight", "clapper", "phoenix",
    "guitars", "glowsticks", "piano", "shirt", "television", "moneybag", "metronome", "rosette", "whiteboard",
    "coffee", "map", "chess", "guitar", "turntable", "moon", "calendar", "placard", "feedback", "bulb",
    "boomerang", "gossip", "slump", "thermometer", "hook", "tap", "cassette", "door", "phone",
]  # fmt: skip


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table in a pack file."""


class Name(Part, frozen=True):
    """A name in one language or in both. A reader whose language is missing gets the other."""

    en: Annotated[str, Meta(max_length=60)] = ""
    ja: Annotated[str, Meta(max_length=60)] = ""

    def say(self, language: str) -> str:
        wanted, other = (self.ja, self.en) if language == "ja" else (self.en, self.ja)
        return wanted if wanted.strip() else other


class About(Name, frozen=True):
    """A few words on a singer, a card or a deck's plan. Rules text is never written by hand."""

    en: Annotated[str, Meta(max_length=300)] = ""
    ja: Annotated[str, Meta(max_length=300)] = ""


class Focus(Part, frozen=True):
    """The point of a picture that cropping keeps in view, in percent from its left and its top."""

    x: Percent = 50
    y: Percent = 30  # faces are above the middle


class Look(Part, frozen=True):
    """The parts from which a page draws a singer."""

    colour: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$", max_length=7)] | None = None
    hair: Hair | None = None
    prop: Prop | None = None


class Singer(Part, frozen=True):
    name: Name
    about: About | None = None
    look: Look = Look()
    image: Image | None = None
    focus: Focus = Focus()


class StarterDeck(Part, frozen=True):
    name: Name
    cards: dict[str, Count]
    about: About | None = None


Singers = dict[str, Singer]
