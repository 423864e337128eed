"""The singers' themes, rendered by a real browser."""

from base64 import b64decode
from itertools import combinations, cycle, pairwise
from typing import get_args

import numpy as np

import taisen
from taisen.producer.cards.schema import Hair, Prop
from tests.browser.support.producer import deal_match, play, press

RATE = 22_050
LOOKS = [singer["look"] for singer in taisen.game("producer").describe("en")["singers"].values()]

SAMPLES = """async context => {
    const { buffer } = (await context.startRendering()).getChannelData(0);
    return btoa(Array.from(new Uint8Array(buffer), byte => String.fromCharCode(byte)).join(""));
}"""
SCORE = """async call => (await import("./assets/any/producer/music/score.js")).score(...call)"""
RENDER = f"""async notes => {{
    const {{ perform }} = await import("./assets/any/producer/music/synth.js");
    const seconds = Math.max(...notes.map(note => note.at + note.length)) + 0.5;
    const context = new OfflineAudioContext(1, seconds * {RATE}, {RATE});
    perform(notes, context.destination, 0);
    return ({SAMPLES})(context);
}}"""
# The page's own audio goes to a recording. Its clock stands still, so all that is played starts at once.
RECORDER = f"""window.AudioContext = class extends OfflineAudioContext {{
    constructor() {{ window.recording = super(1, 4 * {RATE}, {RATE}); }}
    get state() {{ return "running"; }}
    resume() {{}}
}}"""
PLAY = """async ([look, times]) => {
    const assets = document.querySelector("link[href$='table/table.js']").href;
    const { playShow } = await import(new URL("../music/index.js", assets));
    for (let time = 0; time < times; time++) playShow(look, 10);
}"""


def samples(encoded):
    return np.frombuffer(b64decode(encoded), np.float32)


def render(page, look, rank):
    return samples(page.evaluate(RENDER, page.evaluate(SCORE, [look, rank])))


def recorded_table(visitor):
    page = visitor(reduced_motion="reduce")
    page.add_init_script(RECORDER)
    return deal_match(page, "bot:easy", "show", "duds", holding=("ao",))


def recording(page):
    return samples(page.evaluate(f"({SAMPLES})(recording)"))


def flip_the_switch(page):
    press(page, "[data-opens=menu]")
    page.get_by_role("switch", name="Sound").click()


def test_each_hair_style_has_its_own_melody_and_each_prop_its_own_timbre(visitor):
    page = visitor()
    melodies = {
        tuple(np.diff([note["pitch"] for note in page.evaluate(SCORE, [LOOKS[0] | {"hair": hair}, 1])]))
        for hair in get_args(Hair)
    }
    assert len(melodies) == len(get_args(Hair))
    assert len({look["hair"] for look in LOOKS}) == len({look["prop"] for look in LOOKS}) == 5

    spectra = []
    for prop in get_args(Prop):
        note = samples(page.evaluate(RENDER, [{"instrument": prop, "at": 0, "length": 0.5, "pitch": 69}]))
        # The power at each harmonic of 440 Hz.
        power = (abs(np.fft.rfft(note, RATE)) ** 2)[220 : 220 + 4400].reshape(10, 440).sum(axis=1)
        spectra.append(np.sqrt(power / power.sum()))
    assert min(np.linalg.norm(one - other) for one, other in combinations(spectra, 2)) > 0.15


def test_every_class_adds_a_bar_or_an_instrument(visitor):
    page = visitor()
    for look in LOOKS:
        scores = [page.evaluate(SCORE, [look, rank]) for rank in range(1, 11)]
        sizes = [
            (len({note["instrument"] for note in notes}), max(note["at"] for note in notes))
            for notes in scores
        ]
        for before, after in pairwise(sizes):
            assert after != before
            assert np.greater_equal(after, before).all()


def test_themes_grow_longer_and_louder_and_never_clip(visitor):
    page = visitor()
    for hair, prop in zip(get_args(Hair), cycle(get_args(Prop))):
        first, last = (render(page, LOOKS[0] | {"hair": hair, "prop": prop}, rank) for rank in (1, 10))
        assert 2.5 * len(first) < len(last) < 10 * RATE
        assert 0.02 < first.std() < last.std()
        assert abs(last).max() < 0.75
        assert abs(last[-RATE // 10 :]).max() < 0.001


def test_a_hired_singer_is_heard_but_nothing_before_the_first_tap(visitor):
    page = recorded_table(visitor)
    page.evaluate(PLAY, [LOOKS[0], 1])
    page.dispatch_event("#prompt", "click")
    assert page.evaluate("window.recording") is None
    play(page, "Ao", "hire")
    assert abs(recording(page)[RATE // 2 :]).max() > 0.05  # when any signal has ended


def test_themes_do_not_pile_up(visitor):
    peaks = []
    for times in 1, 12:
        page = recorded_table(visitor)
        press(page, "#prompt")
        page.evaluate(PLAY, [LOOKS[0], times])
        peaks.append(abs(recording(page)).max())
    assert 0.1 < peaks[1] < 1.1 * peaks[0]


def test_the_switch_cuts_a_theme_off_and_keeps_the_table_silent(visitor):
    page = recorded_table(visitor)
    play(page, "Ao", "hire")
    flip_the_switch(page)
    page.evaluate(PLAY, [LOOKS[0], 1])
    assert not recording(page).any()

    page.reload()
    press(page, "#prompt")
    assert page.evaluate("window.recording") is None
    flip_the_switch(page)
    page.evaluate(PLAY, [LOOKS[0], 1])
    assert recording(page).any()
