"""What every server loads, for `forking` to load once."""

import gc

import taisen.cli
import taisen.server.launch  # noqa: F401
from taisen.server.jobs.pool import warm_up_games

warm_up_games(with_bots=False)
gc.freeze()
