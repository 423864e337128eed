"""Wraps any game as a PettingZoo environment."""

# PettingZoo carries no types.
# mypy: disable-error-code="import-untyped"

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from taisen.core import InvalidInput
from taisen.core.game import DeckChoice
from taisen.core.rng import SEED_BITS, resolve_seed
from taisen.lab.environments.learning_task import LearningTask

AGENTS = ("player_0", "player_1")
RENDER_MODES = ["ansi", "human"]


class Environment(AECEnv):  # type: ignore[misc]
    """A PettingZoo AEC environment. `moves[action]` is an action's move, and `position` the game's state."""

    def __init__(
        self,
        task: LearningTask,
        *,
        decks: Sequence[DeckChoice] | None,
        shuffle: bool,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise InvalidInput("“render_mode” is “ansi”, “human” or None.")
        game, encoding = task.game, task.encoding
        self.metadata = {"name": f"{game.name}_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.game, self.render_mode, self.possible_agents = game, render_mode, list(AGENTS)
        self._decks, self._shuffle, self._rng = decks, shuffle, Random()
        self._task, self.moves, self.features = task, list(encoding.moves), list(encoding.features)
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(encoding.low, encoding.high, dtype=encoding.low.dtype.type),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in AGENTS
        }
        self.reset()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Starts a game. A seed also fixes the later games, and `options` may hold `decks` for this one."""
        if seed is None:
            seed = self._rng.getrandbits(SEED_BITS)
        else:
            self._rng.seed(resolve_seed(seed))
        decks = (options or {}).get("decks", self._decks)
        self.position = self.game.start(seed, decks=decks, shuffle=self._shuffle)
        self.agents, self.agent_selection = list(AGENTS), AGENTS[self.position.to_move or 0]
        self.rewards, self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0), dict.fromkeys(AGENTS, 0.0)
        self.terminations, self.truncations = dict.fromkeys(AGENTS, False), dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat, position, encoding = AGENTS.index(agent), self.position, self._task.encoding
        mask = encoding.mask(position) if seat == position.to_move else np.zeros(len(self.moves), np.int8)
        return {"observation": encoding.observation(position, seat), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Plays an action. One that the mask forbids raises `IllegalMove` and changes nothing."""
        position = self.position
        if position.outcome:
            self._was_dead_step(action)
            return
        self._task.play(position, action)
        if position.to_move is None:
            self._finish()
        else:
            self.agent_selection = AGENTS[position.to_move]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Returns a spectator's view as text, or prints it in `human` mode."""
        if self.render_mode != "human":
            return self.position.text()
        print(self.position.text())
        return None

    def close(self) -> None:
        """Does nothing, since the environment holds no resources."""

    def _finish(self) -> None:
        self.terminations = dict.fromkeys(AGENTS, True)
        self.rewards = dict(zip(AGENTS, self._task.returns(self.position), strict=True))
        self._accumulate_rewards()
