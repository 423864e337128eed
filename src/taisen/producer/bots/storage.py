"""Finds and saves weights.

Weights that were trained on a pack are saved with a fingerprint of what each of its cards does. So they are
found however the pack arrives, and they survive new names, new starter decks and changes to some cards.
Any other pack gets the general weights, which were trained on generated packs.
"""

import hashlib
import os
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from platformdirs import user_data_path

from taisen.core import InvalidInput
from taisen.producer.bots.card_features import card_features
from taisen.producer.bots.network import CODE, HIDDEN, NUMBERS, ROLES, Network, Weights, build_network
from taisen.producer.codec.pack import CompiledPack

SHIPPED = Path(__file__).with_name("weights")
GENERAL = SHIPPED / "general.npz"
FORMAT = 1
"""Rises whenever the network's inputs change their meaning, so that older files match no pack."""
MIN_LIKENESS = 0.5
"""The share of their cards that two packs must have in common for one's weights to play the other."""


def network_for(pack: CompiledPack) -> Network:
    """Returns the network that plays this pack. A running server picks up newly trained weights."""
    folder = trained_folder()
    return _load_network(pack, folder, folder.stat().st_mtime_ns if folder.is_dir() else 0)


def weights_file(pack: CompiledPack) -> Path:
    """Returns the file that was trained on the most similar pack. In a tie, the user's own wins."""
    files = [file for folder in (trained_folder(), SHIPPED) for file in sorted(folder.glob("*.npz"))]
    likeness = {file: _likeness(pack, file) for file in files}
    closest = max(files, key=likeness.__getitem__)
    return closest if likeness[closest] >= MIN_LIKENESS else GENERAL


def trained_folder() -> Path:
    """Returns where `taisen train` keeps its results."""
    return _folder(os.environ.get("TAISEN_WEIGHTS"))


def file_name(pack: CompiledPack) -> str:
    return hashlib.sha256(" ".join(_fingerprints(pack)).encode()).hexdigest()[:16] + ".npz"


def load_weights(file: Path) -> Weights:
    return Weights(*(_read(file, name).astype(np.float32) for name in Weights._fields))


def save_weights(weights: Weights, file: Path, pack: CompiledPack | None = None) -> None:
    """Replaces the file in one step, so that no reader meets half of it."""
    matrices = {name: matrix.astype("<f2") for name, matrix in weights._asdict().items()}
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(f".{os.getpid()}.part")
    with draft.open("wb") as stream:
        np.savez(stream, cards=np.array(_fingerprints(pack) if pack else [], "S"), **matrices)
    draft.replace(file)


@cache
def _folder(chosen: str | None) -> Path:
    return Path(chosen) if chosen else user_data_path("taisen", appauthor=False) / "weights"


@lru_cache(maxsize=32)
def _load_network(pack: CompiledPack, folder: Path, modified: int) -> Network:
    """The folder and the time of its last change are here as keys of the cache."""
    return build_network(load_weights(weights_file(pack)), card_features(pack))


@lru_cache(maxsize=32)
def _fingerprints(pack: CompiledPack) -> list[str]:
    """Returns a digest for each distinct card, in sorted order."""
    layout = f"{FORMAT} {NUMBERS} {ROLES} {HIDDEN} {CODE}".encode()
    cards = card_features(pack)[:-1].astype("<f4")
    return sorted({hashlib.sha256(layout + card.tobytes()).hexdigest()[:12] for card in cards})


def _likeness(pack: CompiledPack, file: Path) -> float:
    ours, theirs = set(_fingerprints(pack)), set(_read(file, "cards").astype(str))
    return len(ours & theirs) / max(len(ours), len(theirs))


def _read(file: Path, name: str) -> Any:
    try:
        with np.load(file) as arrays:
            return arrays[name]
    except (OSError, ValueError, KeyError, EOFError, BadZipFile):
        raise InvalidInput("The weights in {name} cannot be read. Delete the file.", name=file.name) from None
