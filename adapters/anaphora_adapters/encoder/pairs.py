"""What holds between two nodes: their distance, their syntax, the words that they share, and agreement."""

from itertools import accumulate

import torch
from torch import Tensor

from anaphora_adapters.encoder.nodes import Facts

BEHIND = 500
AHEAD = 150
"""How many nodes back and forward a link may reach. A repeated word reaches any distance back."""

_NODES = torch.tensor(
    [-64, -32, -16, -8, -4, -2, -1, 0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 256]
)
_UNITS = torch.tensor([-4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 8, 12])
_SIZES = (len(_NODES) + 1, len(_UNITS) + 1, len(_UNITS) + 1, 8, 6, 8, 6, 5, 9, 9, 9, 2, 64, 48)
_OFFSETS = torch.tensor([0, *accumulate(_SIZES[:-1])])
VALUES = sum(_SIZES)


class _Side:
    """One column of facts by its name, shaped to broadcast against the other side's."""

    def __init__(self, facts: Tensor) -> None:
        self._facts = facts

    def __getattr__(self, name: str) -> Tensor:
        return self._facts[..., Facts._fields.index(name)]


def _same(one: Tensor, other: Tensor) -> Tensor:
    return (one == other) & (one != 0)


def _first_of(*conditions: Tensor) -> Tensor:
    """The number, from 1, of the first condition that holds."""
    found = conditions[-1] * len(conditions)
    for number in range(len(conditions) - 1, 0, -1):
        found = found.masked_fill(conditions[number - 1], number)
    return found


def compare(facts: Tensor, rows: Tensor, columns: Tensor) -> tuple[Tensor, Tensor]:
    """For each row and column: their relations, as indexes below `VALUES`, and whether they may link."""
    own, other = _Side(facts[rows][:, None]), _Side(facts[columns][None])
    distance = rows[:, None] - columns[None]
    same_lemma, same_key = _same(own.lemma, other.lemma), _same(own.key, other.key)
    clauses = _first_of(
        _same(own.clause, other.clause) & _same(own.verb, other.verb),
        _same(own.clause, other.clause),
        _same(own.parent_clause, other.clause),
        _same(own.grandparent_clause, other.clause),
        _same(own.clause, other.parent_clause),
        _same(own.parent_clause, other.parent_clause),
        _same(own.clause, other.grandparent_clause),
    )
    relations = [
        torch.bucketize(distance, _NODES),
        torch.bucketize(own.sentence - other.sentence, _UNITS),
        torch.bucketize(own.paragraph - other.paragraph, _UNITS),
        clauses,
        _first_of(
            _same(own.around, other.word),
            _same(own.word, other.around),
            _same(own.head, other.word),
            _same(own.word, other.head),
            _same(own.head, other.head),
        ),
        same_lemma + 2 * same_key + 4 * _same(own.text, other.text),
        _first_of(
            _same(own.first_name, other.first_name) & _same(own.last_name, other.last_name),
            _same(own.last_name, other.last_name),
            _same(own.first_name, other.first_name),
            _same(own.first_name, other.last_name) | _same(own.last_name, other.first_name),
            _same(own.first_name, other.initials) | _same(own.initials, other.first_name),
        ),
        (own.quotation > 0) + 2 * (other.quotation > 0) + _same(own.quotation, other.quotation),
        3 * own.gender + other.gender,
        3 * own.number + other.number,
        3 * own.person + other.person,
        _is_latest(same_lemma & (distance > 0)),
        8 * other.part + (own.paragraph - other.paragraph).clamp(-2, 5) + 2,
        12 * other.role
        + torch.where(clauses > 0, clauses + 4, (own.sentence - other.sentence).clamp(-1, 3) + 1),
    ]
    in_reach = (distance >= -AHEAD) & ((distance <= BEHIND) | same_lemma | same_key)
    allowed = in_reach & (own.word != other.word) & (own.is_weak >= other.is_weak)
    return torch.stack(relations, -1) + _OFFSETS, allowed


def _is_latest(holds: Tensor) -> Tensor:
    return (holds & (holds.flip(1).cumsum(1).flip(1) == 1)).long()
