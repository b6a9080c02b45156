"""Every shipped rule by its name, for strategy files and explanations."""

from collections.abc import Callable, Mapping
from types import FunctionType, ModuleType
from typing import TypeVar, cast

from anaphora_core.model.candidate import Candidate, Rule
from anaphora_core.rules import (
    agreement,
    antecedent_properties,
    conditions,
    context,
    preferences,
    prominence,
    recency,
    refinements,
    roles,
    s_list,
    salience,
    search_order,
    semantics,
    structure,
    tie_breakers,
)

_T = TypeVar("_T")


def predicates(over: type[_T], *modules: ModuleType) -> dict[str, Callable[[_T], bool]]:
    """The public functions of these modules that take one such argument and give a `bool`."""
    return {
        name: cast("Callable[[_T], bool]", value)
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, FunctionType)
        and not name.startswith("_")
        and list(value.__annotations__.values()) == [over, bool]
    }


CONTEXT_RULES: Mapping[str, Rule] = predicates(Candidate, context)
"""The rules that look at the anaphor alone."""
WEIGHABLE_RULES: Mapping[str, Rule] = predicates(Candidate, recency, structure, roles, prominence, semantics)
"""The rules that `ranked` weighs."""
RULES: Mapping[str, Rule] = {
    **predicates(Candidate, agreement, conditions, preferences, tie_breakers, antecedent_properties),
    **predicates(Candidate, search_order, salience, s_list, refinements),
    **WEIGHABLE_RULES,
    **CONTEXT_RULES,
}
