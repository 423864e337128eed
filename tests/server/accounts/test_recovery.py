"""A recovery code brings a player back, however it is typed, and is offered only when it is worth having."""

import re

import pytest

from taisen.core import InvalidInput
from taisen.server import limits
from taisen.server.store.players.recovery import normalize
from tests.hosting import Client, Server, play_out
from tests.server.accounts.support import link_to, tables_with
from tests.server.packs.support import content

ENTER, MAKE = 'id="recovery-link"', 'id="recovery-offer"'


def recover(device, code):
    secret = device.post("recoveries", {"code": code})["secret"]
    return Client(device.server, device.post(f"transfers/{secret}")["token"])


@pytest.mark.parametrize(
    "typed",
    [
        "01AB-CDEF-GHJK-MNPQ-WXYZ",
        "01abcdefghjkmnpqwxyz",
        " 01ab cdef\tghjk\u3000mnpq wxyz\n",
        "０１ＡＢ－ｃｄｅｆーＧＨＪＫｰＭＮＰＱ−ＷＸＹＺ",
        "OlAB–CDEF—GHJK‐MNPQ\u200bWXYZ.",
        "「oIAB-CDEF-GHJK-MNPQ-WXYZ」",
    ],
    ids=ascii,
)
def test_a_code_reads_the_same_however_it_is_typed(typed):
    assert normalize(typed) == "01ABCDEFGHJKMNPQWXYZ"


@pytest.mark.parametrize(
    ("typed", "message"), [("", "this has 0"), ("A" * 19, "this has 19"), ("あ" + "A" * 19, "“あ”")]
)
def test_a_mistyped_code_is_explained(typed, message):
    with pytest.raises(InvalidInput, match=message):
        normalize(typed)


def test_a_code_works_again_and_again_until_it_is_replaced(nodes):
    me, stranger = nodes[0].guest("Hana"), nodes[1].stranger()
    code = me.post("me/recovery-code")["code"]
    assert re.fullmatch(r"(\w{4}-){4}\w{4}", code)
    assert tables_with(nodes[0].database, me.get("me")["id"]) == {"players", "keys"}
    assert tables_with(nodes[0].database, code) | tables_with(nodes[0].database, normalize(code)) == set()
    assert me.refusal("POST", "me/recovery-code")[0] == 409
    devices = [recover(stranger, typed) for typed in (code, code.lower())]

    new_code = me.call("PUT", "me/recovery-code")["code"]
    assert stranger.refusal("POST", "recoveries", {"code": code})[0] == 404
    devices.append(recover(stranger, new_code))
    assert [device.get("me")["name"] for device in devices] == ["Hana"] * 3
    me.call("DELETE", "me")
    assert stranger.refusal("POST", "recoveries", {"code": new_code})[0] == 404


def test_both_codes_outlive_a_merge_and_replacing_ends_both(server):
    owner, guest = server.guest("Hana"), server.guest()
    codes = [player.post("me/recovery-code")["code"] for player in (owner, guest)]
    guest.post(f"transfers/{link_to(owner)}")
    assert [recover(server.stranger(), code).get("me")["name"] for code in codes] == ["Hana"] * 2
    owner.call("PUT", "me/recovery-code")
    assert [owner.refusal("POST", "recoveries", {"code": code})[0] for code in codes] == [404] * 2


def test_tries_are_limited(tmp_path):
    with Server(tmp_path / "taisen.db") as server:
        allowed = limits.RECOVERIES[0].amount
        tries = [
            server.stranger().refusal("POST", "recoveries", {"code": "A" * 20})[0] for _ in range(allowed + 1)
        ]
        assert tries == [404] * allowed + [429]


def test_a_code_is_offered_once_there_is_something_to_lose(nodes):
    def prompts(player):
        return [prompt for prompt in (ENTER, MAKE) if prompt in player.page()]

    player, designer, author = (nodes[0].guest() for _ in range(3))
    match = player.create(["me", "me"])
    assert prompts(nodes[0].stranger()) == prompts(player) == prompts(designer) == [ENTER]
    play_out([player.socket(match)])
    designer.post("designs", {"game": "territory", "name": "Mine", "options": {"field": "...\n..."}})
    author.post("packs", content())
    assert prompts(player) == prompts(designer) == prompts(author) == [MAKE]
    player.post("me/recovery-code")
    assert prompts(player) == []
