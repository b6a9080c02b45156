"""Gold files of either format, as documents with an answer for each node."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from random import Random

from attrs import frozen

from anaphora_adapters.encoder.base import Base
from anaphora_adapters.encoder.nodes import Node, find_nodes, make_graph
from anaphora_adapters.gold.corefud import read_gold
from anaphora_adapters.gold.label_files import is_label_file, read_labelled, to_gold
from anaphora_adapters.gold.labels import read_labels
from anaphora_adapters.training.damage import with_damaged_trees, without_trees
from anaphora_adapters.training.folds import is_reserved
from anaphora_adapters.training.neural.answers import Answer, from_corefud, from_labels
from anaphora_adapters.training.neural.examples import Example, make_example
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.model.lexicon import Lexicon
from anaphora_core.model.text import Document
from anaphora_core.syntax import analyse

_CLEAN, _DAMAGED = 0.35, 0.53

_Answering = Callable[[Sequence[Node]], Sequence[Answer]]


@frozen(eq=False)
class Text:
    document: Document
    nodes: Sequence[Node]
    answers: Sequence[Answer]
    example: Example
    is_reserved: bool
    """Whether a large corpus holds it out."""

    def by_word(self) -> Mapping[tuple[int, int], Answer]:
        """A coordination and its first conjunct count as one."""
        found: dict[tuple[int, int], Answer] = {}
        for node, answer in zip(self.nodes, self.answers, strict=True):
            other = found.get(place := (node.sentence, node.token.index), answer)
            found[place] = Answer(answer.use, answer.entities | other.entities, is_unknown=answer.is_unknown)
        return found


def read_texts(path: str, encoding: str, base: Base, lexicon: Lexicon) -> Iterator[Text]:
    for document, written, answering in (_labelled if is_label_file(path) else _corefud)(path, encoding):
        parses, pieces = analyse(document, lexicon), base.cut(document.text)
        if (nodes := find_nodes(parses)) and pieces.ids:
            answers = answering(nodes)
            example = make_example(make_graph(document, parses, nodes, pieces), nodes, answers)
            yield Text(document, nodes, answers, example, is_reserved(written))


def _labelled(path: str, encoding: str) -> Iterator[tuple[Document, str, _Answering]]:
    for labelled in read_labelled(path, encoding):
        text, labels = read_labels(labelled.marked)
        yield (
            to_gold(labelled).document,
            text,
            partial(from_labels, labels=labels, are_all=labelled.labels_all),
        )


def _corefud(path: str, encoding: str) -> Iterator[tuple[Document, str, _Answering]]:
    """A corpus's trees are better than those that users bring, so most are damaged or left out."""
    random = Random(0)
    for gold in read_gold(path, encoding=encoding):
        document, draw = gold.document, random.random()
        if draw >= _CLEAN:
            document = (
                with_damaged_trees(document, random) if draw < _CLEAN + _DAMAGED else without_trees(document)
            )
        yield document, document.text, partial(from_corefud, key=AnswerKey(gold, document))
