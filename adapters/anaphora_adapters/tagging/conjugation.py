"""The finite forms of some 3,000 verbs. Many are nouns too, so a reading here is only a chance."""

import gzip
from functools import cache, lru_cache
from pathlib import Path

from attrs import frozen

from anaphora_adapters.tagging.verbs import COMMON, STEMS, stems_of
from anaphora_core.model.text import Mood, Morphology, Number, Person, Tense
from anaphora_core.spanish.address import TAG_VERBS
from anaphora_core.spanish.persons import HUMAN_VERBS
from anaphora_core.spanish.verbs import THING_OBJECT_VERBS

INFINITIVES_PATH = Path(__file__).parent.parent / "data" / "infinitives.txt.gz"

_LISTED = HUMAN_VERBS | TAG_VERBS | THING_OBJECT_VERBS
_PERSONS: tuple[tuple[Person, Number], ...] = (
    (3, "singular"),
    (3, "plural"),
    (1, "singular"),
    (2, "singular"),
    (1, "plural"),
    (2, "plural"),
)
# The conjugations by their vowel, and their endings in the order of `_PERSONS`.
_PARADIGMS: tuple[tuple[str, Mood, Tense | None, str], ...] = (
    ("a", "indicative", "present", "a an o as amos áis"),
    ("e", "indicative", "present", "e en o es emos éis"),
    ("i", "indicative", "present", "e en o es imos ís"),
    ("a", "indicative", "past", "ó aron é aste amos asteis"),
    ("ei", "indicative", "past", "ió ieron í iste imos isteis"),
    ("a", "indicative", "imperfect", "aba aban aba abas ábamos abais"),
    ("ei", "indicative", "imperfect", "ía ían ía ías íamos íais"),
    *((v, "indicative", "future", f"{v}rá {v}rán {v}ré {v}rás {v}remos {v}réis") for v in "aei"),
    *((v, "conditional", None, f"{v}ría {v}rían {v}ría {v}rías {v}ríamos {v}ríais") for v in "aei"),
    ("a", "subjunctive", "present", "e en e es emos éis"),
    ("ei", "subjunctive", "present", "a an a as amos áis"),
    ("a", "subjunctive", "imperfect", "ara aran ara aras áramos arais"),
    ("a", "subjunctive", "imperfect", "ase asen ase ases ásemos aseis"),
    ("ei", "subjunctive", "imperfect", "iera ieran iera ieras iéramos ierais"),
    ("ei", "subjunctive", "imperfect", "iese iesen iese ieses iésemos ieseis"),
    ("a", "subjunctive", "future", "are aren are ares áremos areis"),
    ("ei", "subjunctive", "future", "iere ieren iere ieres iéremos iereis"),
)
_ENDINGS = [
    (ending, vowels, Morphology(None, number, person, "finite", mood, tense))
    for vowels, mood, tense, endings in _PARADIGMS
    for ending, (person, number) in zip(endings.split(), _PERSONS, strict=True)
]
# Nouns and adjectives end in these as readily as verbs do.
_NOMINAL_ENDINGS = frozenset(
    "a as o e es ara aras ase ases are ares iera ieras aste amos emos imos í".split()
)


@frozen
class Conjugated:
    infinitive: str
    morphology: Morphology
    is_distinctive: bool
    """Whether hardly any word but a verb has its ending."""


@cache
def infinitives() -> frozenset[str]:
    return COMMON.union(_LISTED, gzip.decompress(INFINITIVES_PATH.read_bytes()).decode().split())


@cache
def _verbs_by_stem() -> dict[str, list[str]]:
    """The commonest first, and a regular stem before one that a change of vowel might give."""
    found = {stem: [verb] for stem, verb in STEMS.items()}
    ordered = sorted(infinitives(), key=lambda verb: (verb not in COMMON, verb))
    for stem, verb in [*((v[:-2], v) for v in ordered), *((s, v) for v in ordered for s in stems_of(v))]:
        found.setdefault(stem, []).append(verb)
    return found


@lru_cache(maxsize=8192)
def conjugated(lower: str) -> Conjugated | None:
    """The likeliest reading of a word as a finite verb."""
    stems = _verbs_by_stem()
    for ending, vowels, morphology in _ENDINGS:
        if lower.endswith(ending) and len(stem := lower[: -len(ending)]) > 1:
            for verb in stems.get(stem, ()):
                if verb[-2] in vowels:
                    return Conjugated(verb, morphology, ending not in _NOMINAL_ENDINGS)
    return None
