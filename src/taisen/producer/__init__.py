"""Producer (プロデューサ・カードゲーム): race to 100 popularity without going bankrupt."""

from taisen.producer.engine.view import View
from taisen.producer.game import Producer

__all__ = ["Producer", "View"]
