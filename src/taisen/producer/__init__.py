"""Producer (プロデューサ・カードゲーム): race to 100 popularity without going bankrupt."""

from taisen.producer.game import Producer
from taisen.producer.view import View

__all__ = ["Producer", "View"]
