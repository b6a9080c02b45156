"""Which documents a large corpus holds out."""

from zlib import crc32

_FOLDS = 12


def is_reserved(text: str) -> bool:
    """It depends on the words alone, so `neural` can weigh `ranked` on documents that neither has learnt."""
    return crc32(text.encode()) % _FOLDS == 0
