"""A sentence while its subjects are being settled."""

from attrs import define

from anaphora_core.model.lexicon import Lexicon
from anaphora_core.syntax.arguments import Argument, bare_arguments
from anaphora_core.syntax.predicates import Predicate
from anaphora_core.syntax.tree import Tree


@define
class View:
    tree: Tree
    relations: list[str]
    """Those of `tree`, open to change."""
    lexicon: Lexicon
    is_guess: bool
    """Whether the labels come from the partial parser. A given label yields only to firm evidence."""

    def late_arguments(self, predicate: Predicate) -> list[Argument]:
        """The phrases after the verb that now pass for its objects."""
        after = [
            i for i in predicate.dependents if i > predicate.head and self.relations[i] in ("obj", "iobj")
        ]
        return bare_arguments(self.tree, after, self.lexicon)
