"""Short ways to write a list of words."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def phrases(text: str) -> frozenset[tuple[str, ...]]:
    """Commas part the phrases."""
    return frozenset(tuple(phrase.split()) for phrase in text.split(","))
