"""The categories in which Spanish words agree."""

from typing import Literal

Gender = Literal["masculine", "feminine"]
Number = Literal["singular", "plural"]
Person = Literal[1, 2, 3]
