"""Turning annotated documents into the choices that each part of the model must learn."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import compress
from sys import intern
from typing import TypeVar

import numpy as np

from anaphora_adapters.training.boosting import Bools, Choices
from anaphora_adapters.training.counting import tells_subject
from anaphora_adapters.training.samples import Sample
from anaphora_core.collocations.candidates import candidate_collocations
from anaphora_core.collocations.clauses import clause_collocations
from anaphora_core.collocations.parties import party_collocations
from anaphora_core.detection.cues import finite_clauses
from anaphora_core.detection.persons import may_be_participant
from anaphora_core.detection.subjects import omitted_subject
from anaphora_core.discourse.memory import Memory
from anaphora_core.entities.linker import link_entities
from anaphora_core.entities.referent import Referent
from anaphora_core.evaluation.key import AnswerKey
from anaphora_core.model.candidate import Candidate
from anaphora_core.model.discourse import Discourse, Party
from anaphora_core.model.syntax import NounPhrase
from anaphora_core.rules.binding import is_own_predicate
from anaphora_core.rules.registry import DETECTION_CUES, RULES, Registry
from anaphora_core.scoring.weighing import NO_ANTECEDENT
from anaphora_core.spanish.pronouns import SPEAKER_PRONOUNS
from anaphora_core.strategies.ranked.judge import Judge
from anaphora_core.strategies.ranked.model import RankedModel
from anaphora_core.strategies.ranked.offers import is_named, nearest_full_phrase
from anaphora_core.strategies.ranked.reading import Decision, PartyChooser, Reading

T = TypeVar("T")
_REPEATS = frozenset({"same_name", "same_text"})


def _table(rules: Mapping[str, Callable[[T], bool]], items: Sequence[T]) -> Bools:
    columns = b"".join([bytes(map(rule, items)) for rule in rules.values()])
    return np.frombuffer(columns, np.bool_).reshape(len(rules), len(items)).T


def _interned(rows: Iterable[Sequence[str]]) -> list[Sequence[str]]:
    return [tuple(map(intern, row)) for row in rows]


def _choices(
    names: Sequence[str],
    tables: list[Bools],
    answers: list[list[bool]],
    collocations: Sequence[Sequence[str]] = (),
    shared: int = 0,
) -> Choices:
    table = np.concatenate([np.zeros((0, len(names)), np.bool_), *tables])
    right = np.array([is_right for answer in answers for is_right in answer], np.bool_)
    sizes = np.array([len(answer) for answer in answers], np.int64)
    return Choices(names, table, sizes, right, shared, collocations)


def detection_choices(samples: Iterable[Sample]) -> Choices:
    """For each finite clause: an omitted subject, or the empty row that stands for none."""
    tables, answers, collocations = [], [], []
    for sample in samples:
        clauses = (
            finite for parse in sample.parses for finite in finite_clauses(parse, sample.lexicon.usage)
        )
        found = [finite for finite in clauses if tells_subject(sample.key, finite)]
        table = np.zeros((2 * len(found), len(DETECTION_CUES)), np.bool_)
        table[::2] = _table(DETECTION_CUES, found)
        tables.append(table)
        for finite in found:
            is_omitted = sample.key.has_omitted_subject(
                omitted_subject(finite.clause, finite.parse).phrase.mention
            )
            answers.append([is_omitted, not is_omitted])
            collocations += _interned([clause_collocations(finite), ()])
    return _choices(list(DETECTION_CUES), tables, answers, collocations)


def participant_choices(samples: Iterable[Sample]) -> Choices:
    """For each omitted subject that may be *yo* or *usted*: that it is, or the empty row."""
    tables, answers, collocations = [], [], []
    for sample in samples:
        key, gold = sample.key, sample.key.annotation
        # A treebank tags the verb of *usted* as any third person.
        for parse in sample.parses if gold.is_sparse else ():
            for finite in finite_clauses(parse, sample.lexicon.usage):
                mention = omitted_subject(finite.clause, parse).phrase.mention
                is_open = may_be_participant(finite.clause, parse) and key.is_scored(mention)
                if is_open and key.has_omitted_subject(mention):
                    table = np.zeros((2, len(DETECTION_CUES)), np.bool_)
                    table[:1] = _table(DETECTION_CUES, [finite])
                    tables.append(table)
                    is_third = gold.is_third_person(key.clause_head(mention))
                    answers.append([not is_third, is_third])
                    collocations += _interned([clause_collocations(finite), ()])
    return _choices(list(DETECTION_CUES), tables, answers, collocations)


def _are_strangers(new: Referent, old: Referent, cues: Sequence[str]) -> bool:
    return "its_subject" not in cues and set(new.keywords).isdisjoint(old.keywords)


def link_choices(samples: Iterable[Sample]) -> Choices:
    """For each phrase: the entities on offer, or none. Entities grow as gold links them."""
    rows: list[Sequence[str]] = []
    answers: list[list[bool]] = []

    def collect(sample: Sample) -> None:
        def choose(new: Referent, offers: Sequence[Referent], cues: Sequence[Sequence[str]]) -> int | None:
            wanted = sample.key.entity_of(new.lead.mention)
            right = [
                wanted is not None and sample.key.entity_of(old.lead.mention) == wanted for old in offers
            ]
            if wanted is None and sample.key.annotation.is_sparse:
                # Two phrases that both lack a label may still corefer, but seldom with no word in common.
                known = [
                    own
                    for own, old in zip(cues, offers, strict=True)
                    if sample.key.entity_of(old.lead.mention) or _are_strangers(new, old, own)
                ]
                if known:
                    rows.extend([*known, ()])
                    answers.append([*[False] * len(known), True])
                repeats = (
                    at for at, own in enumerate(cues) if own not in known and _REPEATS.intersection(own)
                )
                return next(repeats, None)
            rows.extend([*cues, ()])
            answers.append([*right, not any(right)])
            return right.index(True) if any(right) else None

        link_entities(sample.parses, sample.lexicon, choose)

    for sample in samples:
        collect(sample)
    names = sorted({cue for row in rows for cue in row})
    column = {name: at for at, name in enumerate(names)}
    table = np.zeros((len(rows), len(names)), np.bool_)
    table[
        np.repeat(np.arange(len(rows)), [len(row) for row in rows]), [column[c] for row in rows for c in row]
    ] = True
    return _choices(names, [table], answers)


def _right_options(candidates: Sequence[Candidate], key: AnswerKey) -> list[bool]:
    """Which candidates are right, and last whether no antecedent is. All false teaches nothing."""
    phrase = candidates[0].anaphor.phrase
    wanted = key.entity_of(phrase.mention)
    if not key.is_scored(phrase.mention) or (key.annotation.is_sparse and phrase.person != 3 and not wanted):
        return [False] * (len(candidates) + 1)
    if wanted is None:
        # Corpora leave most *se* unmarked, whatever it refers to.
        return [*[False] * len(candidates), phrase.head.lower != "se"]
    has_name = key.holds_noun_phrase(wanted)
    right = [
        key.entity_of(candidate.antecedent.mention) == wanted
        and (is_named(candidate.entity) or not has_name or phrase.person != 3)
        for candidate in candidates
    ]
    # A subject's own predicate tells less than anything that the text has named before.
    earlier = [is_right and not is_own_predicate(c) for is_right, c in zip(right, candidates, strict=True)]
    right = earlier if any(earlier) else right
    return [*right, not any(right) and (not has_name or phrase.person != 3)]


def _read(
    sample: Sample, judge: Judge, choose: Callable[[Sequence[Candidate]], Decision], cast: PartyChooser | None
) -> None:
    entities = link_entities(sample.parses, sample.lexicon, judge.link)
    reading = Reading(Memory(sample.parses, sample.lexicon, entities), choose, 1.0, choose_party=cast)
    for parse in sample.parses:
        reading.sentence(parse, *judge.detect(parse, sample.lexicon.usage))


def party_choices(samples: Iterable[Sample], guide: RankedModel) -> Choices:
    """For each *yo* or *tú* of a turn: the parties on offer, or nobody. The first cue resolves it."""
    judge, answers = Judge(guide), list[list[bool]]()
    collocations: list[Sequence[str]] = []

    def collect(sample: Sample) -> None:
        def cast(phrase: NounPhrase, discourse: Discourse) -> tuple[Party | None, float]:
            key, mention = sample.key, phrase.mention
            parties, rows = party_collocations(phrase, discourse)
            # Labels pass over *me*, *te*, *mi* and *tu*.
            is_labelled = (
                key.has_omitted_subject(mention)
                if mention.is_omitted
                else phrase.head.lower in SPEAKER_PRONOUNS
            )
            if parties and is_labelled and key.is_scored(mention):
                wanted = key.entity_of(mention)
                names = [key.entity_of(nearest_full_phrase(one.entity, phrase).mention) for one in parties]
                right = [key.holds_noun_phrase(wanted) and name == wanted for name in names]
                answers.append([*right, not any(right)])
                collocations.extend(_interned(rows))
            return parties[0] if parties else None, 1.0

        _read(sample, judge, judge.choose, cast)

    for sample in samples:
        if sample.key.annotation.is_sparse and any(any(parse.quotations) for parse in sample.parses):
            collect(sample)
    return _choices((), [], answers, collocations)


def preference_choices(
    samples: Iterable[Sample], guide: RankedModel, registry: Registry[Candidate] = RULES
) -> Choices:
    """For each anaphor: its candidates, or none.

    Once the guide has preferences, it screens the candidates and resolves the earlier anaphors, so that the
    next model learns to live with mistakes. Until then, gold resolves them.
    """
    tables: list[Bools] = []
    answers: list[list[bool]] = []
    collocations: list[Sequence[str]] = []
    rules, context = registry.used_as("screening", "weighed"), registry.used_as("context")
    names = [*rules, NO_ANTECEDENT, *context]
    own, judge = len(rules), Judge(guide, registry=registry)

    def collect(sample: Sample) -> None:
        def choose(candidates: Sequence[Candidate]) -> Decision:
            decision = judge.choose(candidates) if guide.preferences else None
            if decision:
                shortlist = {score.candidate for score in decision.steps[-1].scores}
                candidates = [candidate for candidate in candidates if candidate.phrase.mention in shortlist]
            right = _right_options(candidates, sample.key)
            if any(right):
                table = np.zeros((len(right), len(names)), np.bool_)
                table[:-1, :own] = _table(rules, candidates)
                table[-1, own] = True
                table[:, own + 1 :] = _table(context, candidates[:1])
                tables.append(table)
                answers.append(right)
                collocations.extend(_interned(candidate_collocations(candidates)))
            return decision or Decision(next(compress(candidates, right), None), 1.0)

        _read(sample, judge, choose, judge.party_chooser)

    for sample in samples:
        collect(sample)
    return _choices(names, tables, answers, collocations, len(context))
