"""The numbered examples of Palomar et al. 2001, with model-labelled trees."""

from importlib.resources import files

from anaphora_adapters.corefud import parse_conllu
from anaphora_adapters.errors import AnaphoraError
from anaphora_core import Document

NUMBERS = range(8, 27)


def example_conllu(number: int) -> str:
    if number not in NUMBERS:
        raise AnaphoraError(f"there is no example {number}: choose from {NUMBERS[0]} to {NUMBERS[-1]}")
    return files("anaphora_adapters").joinpath("data", "examples", f"{number}.conllu").read_text("utf-8")


def load_example(number: int) -> Document:
    """One of the examples 8 to 26 of Palomar et al. 2001."""
    return parse_conllu(example_conllu(number))[0]
