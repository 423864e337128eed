"""Steps many games at once, as a Gymnasium vector environment."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from numbers import Integral
from typing import Any, TypeVar

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from joblib import cpu_count  # type: ignore[import-untyped]
from numpy.typing import ArrayLike, NDArray

from taisen.core import IllegalMove, InvalidInput
from taisen.core.adapters.encoding import NOBODY
from taisen.core.game import DeckChoice
from taisen.core.rng import SEED_BITS, resolve_seed
from taisen.lab.environments.learning_task import LearningTask
from taisen.lab.environments.rivals import Rival, random_actions
from taisen.lab.environments.shard import Dealing, Flags, Integers, Shard

T = TypeVar("T")
Array = NDArray[Any]
Info = dict[str, Any]

# What a thread must have to do in a step to make up for waking it: about half a millisecond.
MIN_BYTES_PER_THREAD = 8_000_000
MIN_RIVALS_PER_THREAD = 128


class LegalActions(spaces.MultiDiscrete):
    """An action for each game. A plain `sample()` draws actions that are legal now."""

    def __init__(self, masks: NDArray[np.int8]) -> None:
        super().__init__(np.full(len(masks), masks.shape[1]))
        self.masks = masks

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if mask is None and probability is None:
            return random_actions(self.masks, self.np_random)
        return super().sample(mask, probability)


class VectorEnvironment(VectorEnv[Array, ArrayLike, Array]):
    """Many games that reset by themselves. `moves[action]` is an action's move."""

    action_space: LegalActions

    def __init__(
        self,
        task: LearningTask,
        num_envs: int,
        *,
        rival: str | None,
        seat: int | None,
        work: int | None,
        decks: Sequence[DeckChoice] | None,
        deck_pool: Sequence[DeckChoice] | None,
        shuffle: bool,
        autoreset_mode: AutoresetMode | str,
        threads: int | None,
    ) -> None:
        if rival is None and (seat, work) != (None, None):
            raise InvalidInput("“seat” and “work” need a rival.")
        encoding, num_envs = task.encoding, _count(num_envs, "num_envs")
        dealing = Dealing.of(task.game, decks=decks, deck_pool=deck_pool, shuffle=shuffle, seat=seat)
        self.game, self.num_envs = task.game, num_envs
        self.moves, self.features = list(encoding.moves), list(encoding.features)
        self.metadata = {"autoreset_mode": _checked_mode(autoreset_mode)}
        self.single_observation_space = spaces.Box(encoding.low, encoding.high, dtype=encoding.low.dtype.type)
        self.single_action_space = spaces.Discrete(len(self.moves))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = LegalActions(np.ones((num_envs, len(self.moves)), np.int8))
        self._task, self._has_started = task, False
        self._rival = None if rival is None else Rival(task, rival, work)
        self.threads = self._choose_threads(None if threads is None else _count(threads, "threads"))
        bounds = np.linspace(0, num_envs, self.threads + 1).astype(int).tolist()
        self._shards = [
            (Shard(task, end - start, dealing, self._rival), slice(start, end))
            for start, end in pairwise(bounds)
        ]
        self._pool = ThreadPoolExecutor(self.threads)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Array, Info]:
        """Starts all games anew. With a seed, game `i` is the one that `game.start(seed + i)` deals."""
        for option in options or ():
            raise InvalidInput("A vector environment's reset has no option “{name}”.", name=option)
        seeds = self._seeds(seed)
        if seeds:
            super().reset(seed=seeds[0])
        if self._rival:
            self._rival.seed(int(self._rolls()[0]))
        rolls, observations = self._rolls(), self._new_observations(self.num_envs)

        def reset_shard(shard: Shard, rows: slice) -> None:
            everything = np.ones(len(shard.seats), bool)
            shard.start(everything, rolls[rows], seeds[rows])
            shard.observe(everything, observations[rows])

        self._on_each_shard(reset_shard)
        self._has_started = True
        return observations, self._info()

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        """Plays an action in each game. If any is masked, it raises `IllegalMove` and no game changes."""
        if not self._has_started:
            raise ResetNeeded("Call reset() before step().")
        legal = self._checked(actions)
        rolls, observations = self._rolls(), self._new_observations(self.num_envs)
        same_step = self.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP

        def step_shard(shard: Shard, rows: slice) -> tuple[Array, ...]:
            was_over = shard.batch.seats == NOBODY
            rewards, ended = shard.play(legal[rows])
            final_seats = shard.seats * ended
            final_observations = self._new_observations(ended.sum() if same_step else 0)
            if same_step:
                shard.observe(ended, final_observations)
            shard.start(ended if same_step else was_over, rolls[rows])
            shard.observe(np.ones_like(ended), observations[rows])
            return rewards, ended, final_seats, final_observations

        parts = self._on_each_shard(step_shard)
        rewards, ended, final_seats, final_observations = map(np.concatenate, zip(*parts, strict=True))
        info = self._info()
        if len(final_observations):
            info |= _final_info(ended, final_seats, final_observations)
        return observations, rewards, ended, np.zeros_like(ended), info

    def close_extras(self, **kwargs: Any) -> None:
        self._pool.shutdown()

    def _choose_threads(self, asked: int | None) -> int:
        if self._rival and not self._rival.is_compiled:
            return 1  # it holds the interpreter's lock
        if asked:
            return min(asked, self.num_envs)
        games = (
            MIN_RIVALS_PER_THREAD if self._rival else MIN_BYTES_PER_THREAD // self._task.encoding.low.nbytes
        )
        return max(1, min(int(cpu_count()), self.num_envs // games))

    def _on_each_shard(self, job: Callable[[Shard, slice], T]) -> list[T]:
        first, *others = self._shards
        futures = [self._pool.submit(job, *shard) for shard in others]
        return [job(*first), *(future.result() for future in futures)]

    def _seeds(self, seed: int | Sequence[int] | None) -> list[int]:
        if seed is None:
            return []
        if not isinstance(seed, Sequence | np.ndarray):
            first = resolve_seed(seed)
            return [(first + row) % (1 << SEED_BITS) for row in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise InvalidInput("Give one seed, or one for each of the {n} games.", n=self.num_envs)
        return list(map(resolve_seed, seed))

    def _rolls(self) -> Integers:
        return self.np_random.integers(1 << 62, size=self.num_envs)

    def _new_observations(self, count: int) -> Array:
        low = self._task.encoding.low
        return np.empty((count, *low.shape), low.dtype)

    def _checked(self, actions: ArrayLike) -> Integers:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise IllegalMove("A step takes a whole number for each of the {n} games.", n=self.num_envs)
        numbers = given.astype(np.int64)
        clipped = numbers.clip(0, len(self.moves) - 1)
        allowed = self.action_space.masks[np.arange(self.num_envs), clipped] & (numbers == clipped)
        for row in np.flatnonzero(allowed == 0).tolist():
            shard, rows = next(each for each in self._shards if row < each[1].stop)
            if shard.batch.seats[row - rows.start] == NOBODY:
                continue
            try:
                self._task.play(shard.batch.state(row - rows.start), given[row])
            except IllegalMove as error:
                raise IllegalMove("Game {row}: {cause}", row=row, cause=error.reason) from None
        return numbers

    def _info(self) -> Info:
        masks, seats = self.action_space.masks, np.empty(self.num_envs, np.int64)
        for shard, rows in self._shards:
            masks[rows], seats[rows] = shard.batch.masks, shard.seats
            # A finished game ignores its next action, and a softmax over an empty mask would be NaN.
            masks[rows][shard.batch.seats == NOBODY] = 1
        everywhere = np.ones(self.num_envs, bool)
        return {
            "action_mask": masks.copy(),
            "_action_mask": everywhere,
            "seat": seats,
            "_seat": everywhere.copy(),
        }


def _count(value: object, name: str) -> int:
    if not isinstance(value, Integral) or int(value) < 1:
        raise InvalidInput("“{name}” is a whole number of 1 or more.", name=name)
    return int(value)


def _checked_mode(mode: AutoresetMode | str) -> AutoresetMode:
    for known in AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP:
        if mode in (known, known.value):
            return known
    raise InvalidInput("“autoreset_mode” is “NextStep” or “SameStep”.")


def _final_info(ended: Flags, seats: Integers, observations: Array) -> Info:
    """Describes the games that have ended, in the form that Gymnasium's own vector environments use."""
    final_obs = np.full(len(ended), None, object)
    final_obs[ended] = np.fromiter(observations, object, len(observations))
    return {
        "final_obs": final_obs,
        "_final_obs": ended.copy(),
        "final_info": {"seat": seats, "_seat": ended.copy()},
        "_final_info": ended.copy(),
    }
