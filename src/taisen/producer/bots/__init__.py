"""Computer producers. They see only their view, and know cards by what they do, so any pack will do."""

from taisen.producer.bots.levels import appraise, autoplay, make_bot

__all__ = ["appraise", "autoplay", "make_bot"]
