"""Offers Territory's analysis, komi and random fields to the server."""

from taisen.core.adapters.study import Study
from taisen.territory.analysis import analyse
from taisen.territory.game import Territory
from taisen.territory.komi import SAMPLES, fairest_komi, sample_margin
from taisen.territory.notation import read_moves
from taisen.territory.rules.random_fields import random_field


class TerritoryStudy(Study[Territory]):
    komi_samples = SAMPLES
    analyse = staticmethod(analyse)
    read_moves = staticmethod(read_moves)
    sample_margin = staticmethod(sample_margin)
    fairest_komi = staticmethod(fairest_komi)
    random_field = staticmethod(random_field)
