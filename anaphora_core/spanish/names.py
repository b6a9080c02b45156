"""The words of proper names."""

from anaphora_core.spanish.lists import words

TITLES = words("don doña señor señora sr. sra. dr. dra. doctor doctora")
# An acronym leaves them out.
NAME_PARTICLES = words("de el la los las y para en a")


def is_initialism(word: str) -> bool:
    """Whether a word in lower case can only be spelt out: *PNV*. Whole texts come in capitals too."""
    return len(word) > 1 and word.isalpha() and set(word).isdisjoint("aeiouyáéíóúàèòü")
