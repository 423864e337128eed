"""Cards' features, training, and how trained weights are found again."""

import hashlib
import json
from random import Random

import numpy as np
import pytest

import taisen
from taisen.producer.adapters.trainer import ProducerTrainer
from taisen.producer.bots import storage
from taisen.producer.bots.card_features import card_features
from taisen.producer.cards.loader import installed
from taisen.producer.codec.pack import compile_pack
from taisen.producer.learning.decks import training_decks
from taisen.producer.learning.training import TrainingSetup, initial_weights, train
from taisen.producer.structs import each
from tests.hosting import run
from tests.producer.random_packs import random_pack
from tests.producer.table import SCENARIOS, do, event, scenario_pack
from tools.pack_generator import generate_pack


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TAISEN_WEIGHTS", str(tmp_path / "weights"))
    return tmp_path / "weights"


def compiled(pack):
    return compile_pack(taisen.game("producer", pack=pack).pack)


def first_weights(workers, games=100):
    """Trains from nothing on the scenario pack, and returns a digest of the result."""
    rng = Random(0)
    pack = compiled(SCENARIOS).source
    decks = training_decks(pack, [], 10, rng)
    setup = TrainingSetup.of(pack, decks, origins=decks[:2])
    weights = initial_weights(setup.features.shape[1], rng)
    *_, last = train([setup], weights, games=games, learning_rate=0.002, workers=workers, rng=rng)
    assert last.games == games
    return hashlib.sha256(b"".join(matrix.tobytes() for matrix in last.weights)).hexdigest()[:16]


def test_cards_are_known_by_what_they_do_and_not_by_how_it_is_written(table):
    table.add(
        whole=event(do("popularity", 6)),
        split=event(do("popularity", 2), do("popularity", 4)),
        catch=event(do("popularity", 6, only="behind")),
    )
    pack = compiled(table.pack)
    whole, split, catch = (card_features(pack)[pack.card_numbers[id_]] for id_ in ("whole", "split", "catch"))
    assert np.array_equal(whole, split)
    assert not np.array_equal(whole, catch)


def test_training_gives_the_same_weights_on_any_machine_and_any_number_of_cores():
    """If the learner has changed on purpose, run `python -m tools.train_producer` and update the digest."""
    assert first_weights(workers=1) == first_weights(workers=3) == "4cf93f322b039938"


def test_builders_take_up_a_card_that_wins_and_drop_one_that_does_nothing(table):
    table.add(hit=event(do("popularity", 30)), dud=event(do("earn", 100), cost=9_000))
    table.add(royalties=event(do("earn", 500)), crash=event(do("draw", 1)))  # or bills would decide the games
    pack, rng = compiled(table.pack), Random(0)
    origin = ([card for card in pack.card_ids if card not in ("hit", "dud")] * 3)[:47] + ["dud"] * 3
    setup = TrainingSetup.of(pack.source, [origin], origins=[origin])
    (builder,) = setup.dealer.builders

    def copies_in_twenty_decks(card):
        return sum(each(builder.build(rng)).count(pack.card_numbers[card]) for _ in range(20))

    assert copies_in_twenty_decks("hit") < 30 < copies_in_twenty_decks("dud")
    list(
        train([setup], storage.load_weights(storage.GENERAL), games=600, learning_rate=0, workers=1, rng=rng)
    )
    assert copies_in_twenty_decks("dud") < copies_in_twenty_decks("hit") == 60
    assert all(copies_in_twenty_decks(card) >= 20 for card in pack.source.singer_cards), "ladders stay whole"


@pytest.mark.parametrize("make_pack", [generate_pack, random_pack])
def test_any_pack_gets_legal_decks_and_finite_weights(make_pack):
    for seed in range(8):
        game = taisen.game("producer", pack=make_pack(Random(seed)))
        for deck in training_decks(game.pack, [], 3, Random(seed)):
            game.deck(deck, 0)
        trainer = ProducerTrainer(game)
        assert list(trainer.train(40, seed=0, workers=1)) == [32, 40]
        trainer.save()
        assert all(np.isfinite(matrix).all() for matrix in storage.load_weights(trainer.file))


def test_training_improves_the_bots_for_that_pack_alone(folder):
    def simulated():
        result = run("simulate", "producer", "--pack", pack_file, "--games", 40, "--workers", 1, "--json")
        return json.loads(result.stdout)

    pack_file, game = folder.with_name("pack.toml"), taisen.game("producer", pack=SCENARIOS)
    cards = ", ".join(f"{card} = {2 if card == 'dome' else 3}" for card in game.pack.cards)
    deck = f'name = {{ en = "All", ja = "全部" }}\ncards = {{ {cards} }}\n'
    pack_file.write_text(f"{SCENARIOS.read_text(encoding='utf-8')}\n[decks.all]\n{deck}", encoding="utf-8")
    results_before, network_before = simulated(), storage.network_for(compiled(SCENARIOS))

    result = run("train", "producer", "--pack", pack_file, "--games", 4_000)
    assert result.returncode == 0, result.stderr
    assert float(result.stdout.split("(")[1].split("%")[0]) > 50, "the interval lies above an even score"

    assert simulated() != results_before
    network = storage.network_for(compiled(SCENARIOS))
    assert not np.array_equal(network.rows, network_before.rows), "a running process finds the new weights"
    assert storage.weights_file(compiled("debut")).parent == storage.SHIPPED


def test_weights_survive_new_names_and_a_few_changed_cards_but_not_a_new_pack():
    trainer = ProducerTrainer(taisen.game("producer", pack=SCENARIOS))
    trainer.save()
    pack = scenario_pack()
    pack["cards"] = {f"my-{id_}": card for id_, card in pack["cards"].items()}
    pack["cards"]["my-live"]["cost"] = 1_100
    assert storage.weights_file(compiled(pack)) == trainer.file
    for card in pack["cards"].values():
        card["fee" if "fee" in card else "cost"] = 4_321
    assert storage.weights_file(compiled(pack)) == storage.GENERAL


def test_every_built_in_pack_ships_with_small_weights_of_its_own():
    for name, file in installed(None).items():
        assert storage.weights_file(compiled(file)).parent == storage.SHIPPED
        assert storage.weights_file(compiled(file)) != storage.GENERAL, f"{name} needs training"
    assert all(file.stat().st_size < 150_000 for file in storage.SHIPPED.iterdir())


def test_a_damaged_file_is_named(folder):
    folder.mkdir()
    (folder / "broken.npz").write_bytes(b"PK\x03\x04")
    with pytest.raises(taisen.InvalidInput, match=r"broken\.npz cannot be read"):
        taisen.game("producer").bot("normal")


def test_a_pack_that_fills_no_deck_is_refused():
    pack = scenario_pack()
    del pack["cards"]["live"]
    with pytest.raises(taisen.InvalidInput, match="at least 17"):
        ProducerTrainer(taisen.game("producer", pack=pack))
