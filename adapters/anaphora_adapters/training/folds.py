"""Which documents a large corpus holds out."""

from zlib import crc32

_FOLDS = 12


def is_reserved(text: str) -> bool:
    """It depends on the words alone, so every run agrees, and both strategies do on most documents."""
    return crc32(text.encode()) % _FOLDS == 0
