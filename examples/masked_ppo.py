"""Learns Producer with sb3-contrib's masked PPO, saves the model, and offers it as a bot.

pip install sb3-contrib
python masked_ppo.py --steps 600000
taisen rate producer --bots masked_ppo:bot random easy
"""

import argparse
from functools import cache
from typing import Any

from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

import taisen

Array = NDArray[Any]

FILE = "masked_ppo.zip"
NUM_ENVS = 256


class Games(VecEnv):
    """Offers a Gymnasium vector environment through Stable-Baselines3's own interface for them."""

    def __init__(self, envs: Any) -> None:
        self.envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> Array:
        observations, self.info = self.envs.reset(seed=self._seeds[0])
        self._reset_seeds()
        return observations

    def step_async(self, actions: Array) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        observations, rewards, ended, _, self.info = self.envs.step(self.actions)
        return observations, rewards, ended, [{} for _ in ended]

    def action_masks(self) -> Array:
        return self.info["action_mask"].astype(bool)

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> list[Any]:
        return list(getattr(self, method_name)(*args, **kwargs))

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self if attr_name == "action_masks" else self.envs, attr_name)] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self.envs, attr_name, value)

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        self.envs.close()


@cache
def saved_model() -> MaskablePPO:
    return MaskablePPO.load(FILE)


def bot(game: taisen.Game[Any]) -> taisen.Bot[Any]:
    model = saved_model()

    def policy(observation: Array, action_mask: Array) -> int:
        action, _ = model.predict(observation, action_masks=action_mask.astype(bool), deterministic=True)
        return int(action)

    return taisen.lab.policy_bot(game, policy)


def train(steps: int, rival: str) -> MaskablePPO:
    starters = list(taisen.game("producer").starter_decks)
    envs = taisen.lab.vector_env("producer", NUM_ENVS, rival, deck_pool=starters, autoreset_mode="SameStep")
    model = MaskablePPO(
        "MlpPolicy",
        VecMonitor(Games(envs)),
        learning_rate=2e-3,
        n_steps=32,
        batch_size=1_024,
        n_epochs=2,
        gamma=1.0,
        ent_coef=0.005,
        seed=0,
        verbose=1,
    )
    return model.learn(steps, log_interval=10)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=600_000, help="how many moves to learn from")
    parser.add_argument("--rival", default="random", help="the level to train against")
    arguments = parser.parse_args()
    train(arguments.steps, arguments.rival).save(FILE)
    print(f"Saved as {FILE}. Rate it with: taisen rate producer --bots masked_ppo:bot random easy")
