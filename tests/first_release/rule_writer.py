"""A program for the first release that builds its own strategy, and whose rule reads the history."""

import sys

from anaphora_adapters import load_strategy, read_conllu, to_text
from anaphora_core import Candidate, Discourse, Entity, Lexicon, Pipeline, PipelineStrategy, palomar, resolve


def agrees(candidate: Candidate) -> bool:
    return candidate.anaphor.phrase.gender in (None, candidate.entity.gender)


def is_topic(candidate: Candidate) -> bool:
    d, phrase = candidate.discourse, candidate.phrase
    tables = d.repetitions, d.collocations, d.entities, d.antecedents, d.anaphors, d.subjects
    again = Discourse(d.parses, Lexicon(), *tables)
    assert list(again.sentence_starts) == list(d.sentence_starts) and len(again.fillers) == len(d.fillers)
    assert d.entities[phrase] is candidate.entity and d.repetitions["no such key"] == 0
    assert Entity.of(phrase).types == phrase.types and candidate.word_distance
    is_subject = again.subject_entity(phrase.clause) is candidate.entity
    return is_subject == (candidate.anaphor.kind == "omitted") and not candidate.rivals


paper = palomar(load_strategy("palomar").lexicon)
pipeline = Pipeline((agrees,), (is_topic,), paper.pipelines["clitic"].tie_breakers)
mine = PipelineStrategy("mine", {**paper.pipelines, "omitted": pipeline, "clitic": pipeline}, paper.lexicon)
for document in read_conllu(sys.argv[1]):
    print(to_text(resolve(document, mine)))
