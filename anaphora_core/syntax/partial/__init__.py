"""The paper's partial parser (§3), which needs only tags: chunks, then clauses, then attachments."""

from collections.abc import Sequence

from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.text import Token
from anaphora_core.syntax.partial.attachment import attach
from anaphora_core.syntax.partial.chunker import chunk
from anaphora_core.syntax.partial.chunks import Arcs
from anaphora_core.syntax.partial.segments import segment
from anaphora_core.syntax.tree import Tree, make_tree


def partial_tree(tokens: Sequence[Token], lexicon: Lexicon) -> Tree:
    arcs = Arcs.empty(len(tokens))
    attach(segment(chunk(tokens, lexicon, arcs)), arcs)
    return make_tree(tokens, arcs.heads, arcs.relations)
