"""Offers any game to OpenSpiel. Importing this module registers each as `taisen_NAME`."""

# OpenSpiel carries no types.
# mypy: disable-error-code="import-not-found, import-untyped, misc"

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self
from urllib.parse import quote, unquote

import numpy as np
import pyspiel

from taisen import catalog
from taisen.core import Game, InvalidInput, State
from taisen.core.game import DeckChoice
from taisen.core.rng import SEED_BITS
from taisen.lab.environments.learning_task import LearningTask, Reward

SEED_BYTES = SEED_BITS // 8
BYTE_OUTCOMES = [(byte, 1 / 256) for byte in range(256)]
CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def load(
    game: Game[Any], *, decks: Sequence[DeckChoice] | None, shuffle: bool, reward: Reward
) -> "SpielGame":
    """Puts all settings into the game's one parameter, from which OpenSpiel restores a serialized game."""
    defaults = catalog.game(game.name).options
    options = {name: value for name, value in game.options.items() if value != defaults.get(name)}
    settings = {"options": options, "decks": decks, "shuffle": shuffle, "reward": reward}
    game.start(0, decks=decks, shuffle=shuffle)  # refuses what JSON could not hold
    return GAMES[game.name]({"settings": quote(json.dumps(settings), safe="")})


def _game_type(name: str) -> Any:
    kind, spec = pyspiel.GameType, catalog.find(name)
    return kind(
        short_name=f"taisen_{name}",
        long_name=str(spec.title),
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC
        if spec.has_secrets
        else kind.ChanceMode.DETERMINISTIC,
        information=(
            kind.Information.IMPERFECT_INFORMATION
            if spec.has_secrets
            else kind.Information.PERFECT_INFORMATION
        ),
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"settings": ""},
    )


class SpielGame(pyspiel.Game):
    """`moves[action]` is an action's move. In a game with secrets, chance first draws the seed's bytes."""

    name: str

    def __init__(self, params: Mapping[str, str]) -> None:
        settings = json.loads(unquote(params["settings"]) or "{}")
        self.game = catalog.from_json(self.name, settings.get("options", {}))
        self.task = LearningTask(self.game, settings.get("reward", "win"))
        self.moves = list(self.task.encoding.moves)
        self._decks, self._shuffle = settings.get("decks"), settings.get("shuffle", True)
        self._first = None if catalog.find(self.name).has_secrets else self.start(0)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.moves),
            max_chance_outcomes=0 if self._first else len(BYTE_OUTCOMES),
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.task.encoding.max_game_length,
        )
        super().__init__(_game_type(self.name), info, dict(params))

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[str]]:
        return _restore, (str(self),)

    def start(self, seed: int) -> State[Any]:
        return self.game.start(seed, decks=self._decks, shuffle=self._shuffle)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, Progress(self._first and self._first.copy()))

    def max_chance_nodes_in_history(self) -> int:
        return 0 if self._first else SEED_BYTES

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None
    ) -> "Observer":
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        is_one_seat = kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or not is_one_seat:
            raise InvalidInput("An observer shows all that one seat sees, and takes no parameters.")
        return Observer(self.task, perfect_recall=kind.perfect_recall)


def _restore(text: str) -> Any:
    """Unpickling this function imports this module, which registers the games in another process."""
    return pyspiel.load_game(text)


@dataclass
class Progress:
    """All that changes in a game. OpenSpiel clones a state by deep-copying its attributes."""

    position: State[Any] | None
    """It is `None` until chance has drawn the whole seed."""
    seed: bytes = b""
    memories: tuple[str, str] = ("seat 0", "seat 1")
    """What each seat knew when `position` began."""

    def __deepcopy__(self, memo: object) -> Self:
        return replace(self, position=self.position and self.position.copy())


class SpielState(pyspiel.State):
    """`position` is the game's own `State`, secrets included."""

    __slots__ = ("__dict__", "_game")  # a slot is not copied

    def __init__(self, game: SpielGame, progress: Progress) -> None:
        super().__init__(game)
        self._game, self._progress = game, progress

    @property
    def position(self) -> State[Any] | None:
        return self._progress.position

    def current_player(self) -> int:
        position = self._progress.position
        if position is None:
            return CHANCE
        return TERMINAL if position.to_move is None else position.to_move

    def is_terminal(self) -> bool:
        return self.current_player() == TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return BYTE_OUTCOMES.copy()

    def returns(self) -> list[float]:
        return self._game.task.returns(self.position) if self.position else [0.0, 0.0]

    def memory(self, seat: int) -> str:
        """Returns all that the seat has seen so far, which is its information state."""
        events = self.position.events(seat) if self.position else []
        return "\n".join([self._progress.memories[seat], *map(str, events)])

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """Returns a state that the player cannot tell from this one. Its `history()` starts empty."""
        if not catalog.find(self._game.name).has_secrets:
            return self.clone()  # type: ignore[no-any-return]
        if self.position is None:
            return self._game.new_initial_state()
        position = self._game.game.sample(self.position.view(player), seed=int(sampler() * 2**53))
        # What the rival has really seen would give its secrets away, so it remembers only its new view.
        own, rival = self.memory(player), str(position.view(1 - player))
        return SpielState(self._game, Progress(position, memories=(rival, own) if player else (own, rival)))

    def _legal_actions(self, player: int) -> list[int]:
        assert self.position
        return self._game.task.encoding.mask(self.position).nonzero()[0].tolist()

    def _apply_action(self, action: int) -> None:
        progress = self._progress
        if progress.position:
            self._game.task.play(progress.position, action)
            return
        progress.seed += bytes([action])
        if len(progress.seed) == SEED_BYTES:
            progress.position = self._game.start(int.from_bytes(progress.seed))

    def _action_to_string(self, player: int, action: int) -> str:
        return f"seed {action:02x}" if player == CHANCE else self._game.moves[action]

    def __str__(self) -> str:
        seed = [f"seed {self._progress.seed.hex()}"] if self._progress.seed else []
        return "\n".join([*seed, self.position.text()] if self.position else seed)


class Observer:
    """Shows a state as one seat sees it. Only an observer without perfect recall has a tensor."""

    def __init__(self, task: LearningTask, *, perfect_recall: bool) -> None:
        self._encoding, self._perfect_recall = task.encoding, perfect_recall
        self._observation = np.zeros(task.encoding.low.shape, np.float32)
        self.tensor = None if perfect_recall else self._observation.ravel()
        self.dict = {} if perfect_recall else {"observation": self._observation}

    def set_from(self, state: SpielState, player: int) -> None:
        self._observation[:] = self._encoding.observation(state.position, player) if state.position else 0

    def string_from(self, state: SpielState, player: int) -> str:
        if self._perfect_recall:
            return state.memory(player)
        return json.dumps(state.position and state.position.view(player))


GAMES: dict[str, type[SpielGame]] = {
    name: type("SpielGame", (SpielGame,), {"name": name})
    for name, spec in catalog.GAMES.items()
    if spec.encoding
}
for _name, _class in GAMES.items():
    # OpenSpiel frees its registry after Python has shut down. That crashes on a closure, but not on a class.
    pyspiel.register_game(_game_type(_name), _class)
