"""Valid packs of every verb. Their cards are cheap and few, which is when a loop would show."""

from tests.producer.table import do

CARDS = 17
"""The fewest that fill a deck."""


def random_pack(rng):
    singers = ["b", "1", "a", "c0", "none"][: rng.randint(1, 5)]  # ids that a pick could mistake
    kinds = rng.choices(["singer", "event", "happening"], [rng.random() + 0.01 for _ in range(3)], k=CARDS)
    makers = {"singer": singer_card, "event": event_card, "happening": happening_card}
    return {
        "name": {"en": "Random", "ja": "ランダム"},
        "singers": {id_: {"name": {"en": id_, "ja": id_}} for id_ in singers},
        "cards": {
            f"c{n}": {"type": kind, "name": {"en": f"c{n}", "ja": f"c{n}"}, **makers[kind](rng, singers)}
            for n, kind in enumerate(kinds)
        },
    }


def full_deck(pack):
    return (list(pack["cards"]) * 3)[:50]


def singer_card(rng, singers):
    class_ = rng.choice([1, 1, 2, 3, 9, 10])
    abilities = [{"cost": price(rng), "effects": effects(rng, "ability", singers)} for _ in range(3)]
    promote = singer_filter(rng, singers) if class_ >= 9 else {"voice": rng.choice([0, 20])}
    return {
        "singer": rng.choice(singers),
        "class": class_,
        "fee": price(rng),
        "voice": 10,
        "promote": promote if class_ > 1 else None,
        "arrival": effects(rng, "arrival", singers),
        "each_turn": effects(rng, "each_turn", singers),
        "ability": rng.choice([None, abilities[0], abilities[:2], abilities]),
    }


def event_card(rng, singers):
    lasting = {"stays": rng.randint(1, 4), "each_turn": effects(rng, "each_turn", singers)}
    card = {"cost": price(rng), "effects": effects(rng, "event", singers)}
    return card | {"performer": singer_filter(rng, singers)} | rng.choice([{}, lasting])


def happening_card(rng, singers):
    answering = rng.choice([None, None, None, "singer", "event", "ability", "happening", "end"])
    minimum = rng.choice([{}, {}, {}, {"rival_popularity": 8}, {"rival_funds": 15_000}, {"behind": True}])
    when = {"answering": answering, **minimum}
    return {"cost": price(rng), "effects": effects(rng, "happening", singers), "when": when}


def price(rng):
    return rng.choice([0, 0, 100, 5_000])


def singer_filter(rng, singers):
    keys = {"singer": rng.choice(singers), "class": rng.randint(1, 3), "voice": rng.choice([10, 20])}
    return {key: value for key, value in keys.items() if rng.random() < 0.25}


def effects(rng, place, singers):
    verbs = plain_verbs(rng, place) + ([] if place == "each_turn" else picking_verbs(rng, place, singers))
    only = rng.choice([None, None, None, None, "behind", "ahead", "poorer", "solo", "second"])
    return [verb | {"only": only} for verb in rng.choices(verbs, k=rng.randint(0, 3))]


def plain_verbs(rng, place):
    who = rng.choice(["you", "rival", "both"])
    of_performer = [] if place == "happening" else ["class", "voice"]
    per = rng.choice(
        [None, None, "singer", "rival_singer", "retired_singer", "face_down", "staying", *of_performer]
    )
    return [
        do("popularity", rng.randint(-3, 5), who=who, per=per, cost=price(rng)),
        do("earn", 500, who=who, per=per),
        do("pay", 500, who=who, per=per, to=rng.choice(["bank", "other"])),
        do("draw", rng.randint(0, 4), who=who),
        do("reveal"),
        *(do(verb, rng.choice([0, 2, 10])) for verb in ("shelve", "chorus", "steal")),
        do("extend", rng.choice([1, 50])),
        *([] if place == "happening" else [do("aspire")]),
        *([do("quick")] if place in ("arrival", "event") else []),
        do("cancel") if place == "happening" else do("voice", rng.choice([-10, 10])),
    ]


def picking_verbs(rng, place, singers):
    return [
        do("fetch", **rng.choice([{}, {"type": "happening"}, {"singer": singers[0]}])),
        do("discard", who=rng.choice(["you", "rival"])),
        do("retire", up_to=rng.randint(1, 10)),
        do("weaken", rng.choice([0, 2, 10])),
        *map(do, ("recover", "expose", "remove", "close")),
        *([] if place == "happening" else [do("duet", rng.choice([0, 1]))]),
        do("recover" if place == "ability" else "encore"),
    ]
