"""Packs, pictures and requests that the tests of players' packs share."""

import io
import random
import tomllib

from PIL import Image

from tests.server.scenario import DECK, PACK_FILE

SOURCE = PACK_FILE.read_bytes()


def content(**live):
    """Returns the scenario pack, with these keys added to the card `live`."""
    pack = tomllib.loads(SOURCE.decode())
    pack["cards"]["live"] |= live
    return pack


def encoded(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def picture(seed):
    """Returns a small PNG that differs from that of any other seed."""
    return encoded(Image.frombytes("RGB", (16, 16), random.Random(seed).randbytes(768)))


def send(player, path, file):
    return player.request("POST", f"api/{path}", content=file)


def upload(player, path, file):
    response = send(player, path, file)
    assert response.is_success, response.text
    return response.json()


def pictured_pack(player, seed):
    """Saves the scenario pack with a picture on one card, and returns its id and the picture's path."""
    image = upload(player, "pictures", picture(seed))["image"]
    return player.post("packs", content(image=image))["id"], image


def fetch_picture(server, path):
    return server.stranger().request("GET", f"static/packs/{path}")


def start_match(player, pack):
    return player.create(["me", "me"], "producer", options={"pack": pack}, decks=[DECK, DECK])
