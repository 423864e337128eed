"""Finds and saves weights.

Weights that were trained for a pack are filed under a digest of its cards' features. So they are found however
the pack arrives, and a change of names, pictures or starter decks keeps them. Any other pack gets the general
weights, which were trained on generated packs.
"""

import hashlib
import os
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from platformdirs import user_data_path

from taisen.producer.bots.network import CODE, HIDDEN, NUMBERS, ROLES, Network, Weights, build_network
from taisen.producer.bots.probes import card_features
from taisen.producer.codec.pack import CompiledPack

SHIPPED = Path(__file__).with_name("weights")
GENERAL = SHIPPED / "general.npz"
FORMAT = 1
"""Rises whenever the network's inputs change their meaning, so that older files are no longer found."""


@lru_cache(maxsize=32)
def file_name(pack: CompiledPack) -> str:
    """The name of the file for weights that were trained on this pack."""
    features = card_features(pack).astype("<f4")
    digest = hashlib.sha256(f"{FORMAT} {NUMBERS} {ROLES} {HIDDEN} {CODE}".encode() + features.tobytes())
    return f"{digest.hexdigest()[:16]}.npz"


def trained_folder() -> Path:
    """Where `taisen train` keeps its results."""
    return _folder(os.environ.get("TAISEN_WEIGHTS"))


def weights_file(pack: CompiledPack) -> Path:
    """The user's own weights for the pack, or else the shipped ones for it, or else the general ones."""
    candidates = (folder / file_name(pack) for folder in (trained_folder(), SHIPPED))
    return next((file for file in candidates if file.is_file()), GENERAL)


def network_for(pack: CompiledPack) -> Network:
    """The network that plays this pack. A running server picks up newly trained weights."""
    file = weights_file(pack)
    return _load_network(pack, file, file.stat().st_mtime_ns)


def load_weights(file: Path) -> Weights:
    with np.load(file) as arrays:
        return Weights(**{name: array.astype(np.float32) for name, array in arrays.items()})


def save_weights(weights: Weights, file: Path) -> None:
    """Replaces the file in one step, so that no reader meets half of it. Half precision loses no strength."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(f".{os.getpid()}.npz")
    np.savez(draft, **{name: matrix.astype("<f2") for name, matrix in weights._asdict().items()})
    draft.replace(file)


@cache
def _folder(chosen: str | None) -> Path:
    return Path(chosen) if chosen else user_data_path("taisen", appauthor=False) / "weights"


@lru_cache(maxsize=32)
def _load_network(pack: CompiledPack, file: Path, modified: int) -> Network:
    return build_network(load_weights(file), card_features(pack))
