"""What a page shows on each card: the numbers that playing it would change, and what it still needs."""

from taisen.producer.previews.preview import Preview, preview

__all__ = ["Preview", "preview"]
