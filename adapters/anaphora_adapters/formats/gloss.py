"""The original text, with the referents added in square brackets."""

from anaphora_core.model.resolution import Result


def to_text(result: Result) -> str:
    """`[Marta] apagó las luces y la [la puerta] cerró`. No word is replaced, or broken in two."""
    pieces: list[str] = []
    waiting = ""  # The glosses of pronouns, until their word ends: *dárselo [Ana] [el libro]*.
    place = 0
    for text, name in result.glossed():
        if waiting:
            rest = next((i for i, character in enumerate(text) if not character.isalpha()), len(text))
            if rest < len(text) or not name:
                pieces += (text[:rest], waiting, text[rest:])
                waiting = ""
            else:
                pieces.append(text)
        else:
            pieces.append(text)
        place += len(text)
        if name:
            gloss = f"[{' '.join(name.split())}]"
            # A pronoun ends with a letter or its accent. An omitted subject follows a space or a sign.
            before = result.text[place - 1 : place]
            if before.isalpha() or "\u0300" <= before <= "\u036f":
                waiting += f" {gloss}"
            else:
                pieces.append(f"{gloss} ")
    return "".join(pieces)
