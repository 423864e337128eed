"""A short study of a pack, which tells its designer what is too strong, never played or missing."""

from taisen.producer.balance.trial.report import try_out

__all__ = ["try_out"]
