"""Compute the packaged lexicon from WordNet, its Spanish lemmas, INE's first names and AnCora.

python scripts/build_lexicon.py --sources FOLDER --ancora FOLDER
"""

import argparse
import csv
import gzip
import json
import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import get_args

from attrs import frozen

from anaphora_adapters.lexicon import FORMAT, LEXICON_PATH, SEPARATOR
from anaphora_core.model.lexicon import Lexicon, SemanticType, unaccented
from anaphora_core.model.text import Gender

CORRECTIONS_PATH = Path(__file__).with_name("lexicon_corrections.toml")
CREDIT = (
    "Computed from WordNet 3.0 (Copyright 2006 by Princeton University, WordNet licence); the Multilingual "
    "Central Repository (Gonzalez-Agirre, Laparra and Rigau 2012, CC BY 3.0) through the Open Multilingual "
    "Wordnet; first names from Spain's Instituto Nacional de Estadística; and AnCora 3.0.1 (Taulé, Martí and "
    "Recasens 2008; Recasens and Martí 2010; ODbL). Corrections are model-labelled. See NOTICE."
)

TYPES: tuple[SemanticType, ...] = get_args(SemanticType)
# WordNet's lexicographer files. Those that are not here are abstract: attributes, states, relations...
CLASS_TYPES: dict[int, SemanticType] = {
    **dict.fromkeys((4, 11, 19, 22), "event"),
    **dict.fromkeys((6, 8, 13, 17, 20, 27), "thing"),
    5: "animal",
    10: "communication",
    15: "address",
    18: "person",
    23: "quantity",
    28: "time",
}
GROUP_CLASS, TOP_CLASS = 14, 3
# Senses, as (English lemma, sense number), whose descendants take a type whatever their file.
ROOT_TYPES: dict[tuple[str, int], SemanticType] = {
    ("person", 1): "person",
    ("animal", 1): "animal",
    ("location", 1): "address",
    ("road", 1): "address",
    ("building", 1): "address",
    ("housing", 1): "address",
    ("room", 1): "address",
    ("establishment", 4): "address",
    ("body_of_water", 1): "address",
    ("land", 4): "address",
    ("geological_formation", 1): "address",
    ("state", 4): "address",
    ("organization", 1): "company",
    ("gathering", 1): "company",
    ("people", 1): "company",
    ("body", 2): "company",
    ("kin", 2): "company",
}
ANCORA_TYPES: dict[str, SemanticType] = {"person": "person", "organization": "company", "place": "address"}
SUFFIX_TYPES: dict[str, SemanticType] = {
    **dict.fromkeys(("ción", "sión", "miento", "azo"), "event"),
    **dict.fromkeys(("dad", "tad", "ismo", "eza", "ncia", "itud", "logía", "itis", "osis"), "abstract"),
    **dict.fromkeys(("ista", "ólogo", "óloga", "iatra", "cultor", "ador", "edor", "idor"), "person"),
}
# What a text calls a name, by its nearest ancestor of these. The Spanish lemmas have gaps at this level.
NAME_NOUNS: dict[str, tuple[str, ...]] = {
    "national_capital": ("ciudad", "capital"),
    "city": ("ciudad",),
    "town": ("ciudad", "localidad"),
    "country": ("país", "nación"),
    "american_state": ("estado",),
    "island": ("isla",),
    "river": ("río",),
    "lake": ("lago",),
    "sea": ("mar",),
    "desert": ("desierto",),
    "continent": ("continente",),
    "geographical_area": ("región", "zona"),
    "university": ("universidad", "institución"),
    "party": ("partido", "formación"),
    "agency": ("agencia", "organismo"),
    "organization": ("organización",),
}
# How many steps up a broader noun may be. One step up from an idea is already too vague to name it again.
BROADER_DEPTH: dict[SemanticType, int] = {
    **dict.fromkeys(("thing", "animal"), 2),
    **dict.fromkeys(("person", "company", "address", "communication", "event"), 1),
}
ARTICLES = frozenset({"el", "la", "los", "las"})

MARGINAL_SHARE = 0.3
"""A type stays when it weighs this much of the first one."""
MAIN_SHARE = 0.75
"""A second sense gives broader nouns when it weighs this much of the first one."""
MIN_DOCUMENTS = 3
MIN_BEARERS = 100
DOMINANT_SHARE = 0.95
MAX_BROADER = 4

Nouns = dict[str, tuple[SemanticType, ...]]


@frozen
class Synset:
    lexical_class: int
    english: tuple[str, ...]
    parents: tuple[str, ...]
    is_instance: bool
    weight: float
    """How common the sense is in English, which is all that is known of how common it is in Spanish."""


@frozen
class WordNet:
    synsets: Mapping[str, Synset]
    english: Mapping[str, list[str]]
    """The offsets of each English lemma, in sense order."""
    senses: Mapping[str, list[str]]
    """The offsets of each Spanish lemma."""
    lemmas: Mapping[str, list[str]]
    """The Spanish lemmas of each offset."""

    def lineage(self, offset: str) -> Iterator[str]:
        """A synset and its ancestors, the nearest first."""
        level = [offset]
        while level:
            yield from level
            level = [parent for child in level for parent in self.synsets[child].parents]

    def type_of(self, offset: str) -> SemanticType:
        lexical_class = self.synsets[offset].lexical_class
        # Only these classes mix our types: buildings are artifacts, and a series is a group.
        if lexical_class in (TOP_CLASS, GROUP_CLASS, 6, 17):
            roots = {self.english[word][sense - 1]: kind for (word, sense), kind in ROOT_TYPES.items()}
            for ancestor in self.lineage(offset):
                if ancestor in roots:
                    return roots[ancestor]
        return CLASS_TYPES.get(lexical_class, "abstract")


@frozen
class Corrections:
    nouns: Nouns
    names: Mapping[str, SemanticType]
    not_names: frozenset[str]
    feminines: Mapping[str, str]
    no_feminine: frozenset[str]
    collectives: frozenset[str]
    broader: Mapping[str, tuple[str, ...]]
    too_general: frozenset[str]


@frozen
class Corpus:
    """What is counted on AnCora's training split."""

    frequency: Counter[str]
    """Of each common noun's lemma."""
    name_types: Mapping[str, Counter[str]]
    """For each name, the number of documents that give it each entity type."""


def read_wordnet(folder: Path, spanish: Path) -> WordNet:
    english: dict[str, list[str]] = {}
    for fields in _records(folder / "index.noun"):
        english[fields[0]] = fields[-int(fields[2]) :]
    # Keyed by sense key, since the sense numbers of this file predate WordNet 3.0.
    tagged = {fields[0]: int(fields[2]) for fields in _records(folder / "cntlist.rev")}
    synsets = {}
    for fields in _records(folder / "data.noun"):
        offset, lexical_class, stop = fields[0], fields[1], 4 + 2 * int(fields[3], 16)
        words = [word.lower() for word in fields[4:stop:2]]
        pointers = fields[stop + 1 : stop + 1 + 4 * int(fields[stop])]
        links = list(zip(pointers[::4], pointers[1::4], strict=True))
        count = sum(
            tagged.get(f"{word}%1:{lexical_class}:{int(number, 16):02}::", 0)
            for word, number in zip(words, fields[5:stop:2], strict=True)
        )
        synsets[offset] = Synset(
            lexical_class=int(lexical_class),
            english=tuple(words),
            parents=tuple(target for symbol, target in links if symbol in ("@", "@i")),
            is_instance=any(symbol == "@i" for symbol, _ in links),
            # Damped, or one very common English word would decide for all its loose translations.
            weight=(count + 1 / (1 + english[words[0]].index(offset))) ** 0.7,
        )
    senses, lemmas = defaultdict(list), defaultdict(list)
    for line in _lines(spanish):
        key, _, lemma = line.partition("\tlemma\t")
        if key.endswith("-n") and SEPARATOR not in lemma:
            senses[lemma.strip()].append(key[:-2])
            lemmas[key[:-2]].append(lemma.strip())
    return WordNet(synsets, english, dict(senses), dict(lemmas))


def _lines(path: Path) -> Iterator[str]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        yield from (line.rstrip("\n") for line in lines)


def _records(path: Path) -> Iterator[list[str]]:
    # The licence at the top of each file is indented.
    return (line.split() for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def read_corrections(path: Path) -> Corrections:
    stored = tomllib.loads(path.read_text("utf-8"))

    def words(text: str) -> list[str]:
        return [word.replace("_", " ") for word in text.split()]

    def table(section: str) -> dict[str, tuple[str, ...]]:
        entries = [(word, key) for key, text in stored[section].items() for word in words(text)]
        if twice := [word for word, count in Counter(word for word, _ in entries).items() if count > 1]:
            raise ValueError(f"{path}: [{section}] lists these twice: {', '.join(twice)}")
        return {word: tuple(words(key)) for word, key in entries}

    names = table("names")
    broader = {name: labels[1:] for name, labels in names.items()} | table("broader")
    for group in map(words, stored["synonyms"]):
        for word in group:
            broader[word] = tuple(dict.fromkeys((*broader.get(word, ()), *group)))
    known = {str(kind): kind for kind in TYPES}
    return Corrections(
        nouns={word: tuple(known[kind] for kind in kinds) for word, kinds in table("nouns").items()},
        names={name: known[labels[0]] for name, labels in names.items()},
        not_names=frozenset(words(stored["not_names"])),
        feminines=stored["feminines"],
        no_feminine=frozenset(words(stored["no_feminine"])),
        collectives=frozenset(words(stored["collectives"])),
        broader=broader,
        too_general=frozenset(words(stored["too_general"])),
    )


def read_corpus(path: Path) -> Corpus:
    frequency: Counter[str] = Counter()
    sightings: set[tuple[str, str, int]] = set()
    document = 0
    rows: list[list[str]] = []
    for line in (*_lines(path), ""):
        if line.startswith("# newdoc"):
            document += 1
        elif not line:
            frequency.update(row[2].lower() for row in rows if row[3] == "NOUN")
            sightings.update((name, kind, document) for name, kind in _named_mentions(rows))
            rows = []
        elif not line.startswith("#") and "-" not in line.partition("\t")[0]:
            rows.append(line.split("\t"))
    name_types: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for name, kind, _ in sorted(sightings):
        name_types[name][kind] += 1
    return Corpus(frequency, dict(name_types))


def _named_mentions(rows: list[list[str]]) -> Iterator[tuple[str, str]]:
    """The mentions of a sentence that are a bare name, each with its entity type."""
    opened: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
    for index, row in enumerate(rows):
        brackets = "".join(re.findall(r"Entity=([^|]*)", row[9]))
        for opening, closed_at_once, closing in re.findall(r"\(([^()]+)(\))?|([^()]+)\)", brackets):
            entity, kind = f"{opening or closing}-".split("-")[:2]
            if opening:
                opened[entity].append((index, kind))
            if (closing or closed_at_once) and opened[entity]:
                first, kind = opened[entity].pop()
                span = rows[first : index + 1]
                if span[0][1].lower() in ARTICLES:
                    span = span[1:]
                if kind and _is_name(span):
                    yield name_key(" ".join(word[1] for word in span)), kind


def _is_name(span: list[list[str]]) -> bool:
    links = ARTICLES | {"de", "y", "i", "para"}
    return (
        bool(span)
        and span[0][3] == span[-1][3] == "PROPN"
        and all(word[1][0].isupper() or word[1] in links for word in span)
    )


def name_key(name: str) -> str:
    words = re.sub(r"\b(de|a)l(?= )", r"\1 el", name.lower()).split()
    return " ".join(words[1:] if len(words) > 1 and words[0] in ARTICLES else words)


def _is_common_noun(lemma: str) -> bool:
    return len(lemma) > 1 and lemma.isalpha() and lemma.islower()


def _common_senses(wordnet: WordNet, lemma: str) -> list[str]:
    return [offset for offset in wordnet.senses.get(lemma, ()) if not wordnet.synsets[offset].is_instance]


def build_nouns(wordnet: WordNet, corpus: Corpus, corrections: Corrections) -> Nouns:
    nouns: Nouns = {}
    for lemma in filter(_is_common_noun, wordnet.senses):
        weights: defaultdict[SemanticType, float] = defaultdict(float)
        for offset in _common_senses(wordnet, lemma):
            weights[wordnet.type_of(offset)] += wordnet.synsets[offset].weight
        if ranked := sorted(weights, key=lambda kind: (-weights[kind], TYPES.index(kind))):
            floor = MARGINAL_SHARE * weights[ranked[0]]
            nouns[lemma] = tuple(kind for kind in ranked[:3] if weights[kind] >= floor)
    nouns |= corrections.nouns
    for lemma in filter(_is_common_noun, corpus.frequency):
        for suffix, kind in SUFFIX_TYPES.items():
            if lemma.endswith(suffix) and len(lemma) > len(suffix) + 2:
                nouns.setdefault(lemma, (kind,))
    for feminine in feminines(nouns, corrections):
        # A word of its own, such as música or política, keeps its first type.
        types = nouns.get(feminine, ())
        if "person" not in types and feminine not in corrections.nouns:
            nouns[feminine] = (*types, "person")
    return nouns


def feminines(nouns: Nouns, corrections: Corrections) -> dict[str, str]:
    """The feminine form of each noun for a person, with its masculine."""
    endings = {"o": "a", "or": "ora", "ón": "ona", "és": "esa", "án": "ana", "ín": "ina", "ol": "ola"}
    regular = {
        lemma.removesuffix(ending) + feminine: lemma
        for lemma, types in sorted(nouns.items())
        if types[0] == "person" and lemma not in corrections.no_feminine
        for ending, feminine in endings.items()
        if lemma.endswith(ending)
    }
    return regular | dict(corrections.feminines)


def build_first_names(folder: Path) -> dict[str, Gender]:
    files: dict[Gender, str] = {"masculine": "hombres.csv.gz", "feminine": "mujeres.csv.gz"}
    bearers: defaultdict[str, Counter[Gender]] = defaultdict(Counter)
    for gender, file in files.items():
        for row in csv.DictReader(_lines(folder / file)):
            bearers[" ".join(unaccented(row["nombre"]).lower().split())][gender] += int(row["frec"])
    return {
        name: gender
        for name, counts in bearers.items()
        for gender, count in counts.items()
        if len(name) > 2 and count >= max(MIN_BEARERS, DOMINANT_SHARE * counts.total())
    }


def build_names(
    wordnet: WordNet, corpus: Corpus, first_names: Mapping[str, Gender], corrections: Corrections
) -> dict[str, SemanticType]:
    names: dict[str, SemanticType] = {}
    for lemma, offsets in sorted(wordnet.senses.items()):
        kinds = {wordnet.type_of(offset) for offset in offsets}
        key = name_key(lemma)
        # Lincoln is a city and a president; Victoria and Paso are seldom places.
        is_ambiguous = "person" in kinds or unaccented(key) in first_names or corpus.frequency[key] > 1
        if lemma[0].isupper() and len(key) > 2 and not is_ambiguous:
            if any(wordnet.synsets[o].is_instance and wordnet.type_of(o) == "address" for o in offsets):
                names[key] = "address"
            elif kinds == {"company"}:
                names[key] = "company"
    for name, counts in corpus.name_types.items():
        label, documents = counts.most_common(1)[0]
        kind = ANCORA_TYPES.get(label)
        if counts["person"] > counts.total() / 4:
            names.pop(name, None)
        elif kind and documents >= MIN_DOCUMENTS:
            # AnCora calls a country an organisation where it acts, but it stays a place.
            names.setdefault(name, "address" if counts["place"] >= counts.total() / 3 else kind)
    names |= corrections.names
    return {name: kind for name, kind in names.items() if name not in corrections.not_names}


def build_collectives(nouns: Nouns, corpus: Corpus, corrections: Corrections) -> frozenset[str]:
    # WordNet's rare bodies of people are mostly doctrines and styles, so a collective must be in use.
    bodies = (lemma for lemma, types in nouns.items() if types[0] == "company" and corpus.frequency[lemma])
    return corrections.collectives.union(lemma for lemma in bodies if not lemma.endswith("s"))


def build_broader(
    wordnet: WordNet,
    corpus: Corpus,
    nouns: Nouns,
    names: Mapping[str, SemanticType],
    corrections: Corrections,
) -> dict[str, tuple[str, ...]]:
    def main_senses(offsets: Iterable[str], kind: SemanticType) -> list[str]:
        weights = {o: wordnet.synsets[o].weight for o in offsets if wordnet.type_of(o) == kind}
        ranked = sorted(weights, key=lambda offset: (-weights[offset], offset))
        return [offset for offset in ranked[:2] if weights[offset] >= MAIN_SHARE * weights[ranked[0]]]

    senses = {lemma: main_senses(_common_senses(wordnet, lemma), types[0]) for lemma, types in nouns.items()}

    def describe(word: str, offsets: list[str], depth: int) -> tuple[str, ...]:
        found: list[str] = []
        for _ in range(depth + 1):
            # The sense must be a main one of both words, and the second word must be in use.
            level = {
                lemma
                for offset in offsets
                for lemma in wordnet.lemmas.get(offset, ())
                if offset in senses.get(lemma, ()) and corpus.frequency[lemma] >= 2
            }
            found += sorted(
                level - {word, *found} - corrections.too_general,
                key=lambda lemma: (-corpus.frequency[lemma], lemma),
            )
            offsets = [parent for offset in offsets for parent in wordnet.synsets[offset].parents]
        return tuple(found[:MAX_BROADER])

    broader = {}
    for lemma, offsets in sorted(wordnet.senses.items()):
        if lemma[0].isupper() and (key := name_key(lemma)) in names:
            ancestors = (a for offset in main_senses(offsets, names[key]) for a in wordnet.lineage(offset))
            kinds = (wordnet.synsets[ancestor].english[0] for ancestor in ancestors)
            broader[key] = next((NAME_NOUNS[kind] for kind in kinds if kind in NAME_NOUNS), ())
    for lemma, offsets in senses.items():
        if lemma not in names or names[lemma] == nouns[lemma][0]:
            found = describe(lemma, offsets, BROADER_DEPTH.get(nouns[lemma][0], 0))
            broader[lemma] = found or broader.get(lemma, ())
    broader |= {word: tuple(w for w in words if w != word) for word, words in corrections.broader.items()}
    feminine_of = {masculine: feminine for feminine, masculine in feminines(nouns, corrections).items()}
    for masculine, feminine in feminine_of.items():
        if nouns.get(feminine, ())[:1] == ("person",) and feminine not in corrections.broader:
            # Lemmatisers disagree on whether ministra is a form of ministro, so both are given.
            words = broader.get(masculine, ())
            forms = (form for word in words for form in (feminine_of.get(word, word), word))
            broader[feminine] = tuple(dict.fromkeys(form for form in forms if form != feminine))
    return {word: words for word, words in broader.items() if words}


def build(sources: Path, ancora: Path, wordnet_folder: Path) -> Lexicon:
    wordnet = read_wordnet(wordnet_folder, sources / "wn-data-spa.tab.gz")
    corpus = read_corpus(ancora / "train.gold.conllu.gz")
    corrections = read_corrections(CORRECTIONS_PATH)
    nouns = build_nouns(wordnet, corpus, corrections)
    first_names = build_first_names(sources)
    names = build_names(wordnet, corpus, first_names, corrections)
    return Lexicon(
        nouns=nouns,
        names=names,
        first_names=first_names,
        collectives=build_collectives(nouns, corpus, corrections),
        broader=build_broader(wordnet, corpus, nouns, names, corrections),
    )


def encode(lexicon: Lexicon) -> bytes:
    """The file's bytes, which depend on nothing but the tables."""

    def grouped(table: Mapping[str, str | tuple[str, ...]]) -> dict[str, str]:
        groups = defaultdict(list)
        for word, value in sorted(table.items()):
            groups[value if isinstance(value, str) else SEPARATOR.join(value)].append(word)
        return {value: SEPARATOR.join(words) for value, words in groups.items()}

    stored = {
        "format": FORMAT,
        "credit": CREDIT,
        "nouns": grouped(lexicon.nouns),
        "names": grouped(lexicon.names),
        "first_names": grouped(lexicon.first_names),
        "collectives": SEPARATOR.join(sorted(lexicon.collectives)),
        "broader": grouped(lexicon.broader),
    }
    text = json.dumps(stored, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    packed = gzip.compress(text.encode(), mtime=0)
    # The tenth byte names the operating system, and Python versions fill it differently.
    return packed[:9] + b"\xff" + packed[10:]


def main() -> None:
    parser = argparse.ArgumentParser(description="Compute the packaged lexicon.")
    parser.add_argument("--sources", type=Path, required=True, help="folder of the lemmas and first names")
    parser.add_argument("--ancora", type=Path, required=True, help="folder of train.gold.conllu.gz")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet 3.0 folder")
    parser.add_argument("--output", type=Path, default=LEXICON_PATH)
    arguments = parser.parse_args()
    try:
        lexicon = build(arguments.sources, arguments.ancora, arguments.wordnet)
    except FileNotFoundError as error:
        parser.error(f"no such file: {error.filename}")
    size = arguments.output.write_bytes(encode(lexicon))
    print(
        f"{len(lexicon.nouns)} nouns, {len(lexicon.names)} names, {len(lexicon.first_names)} first names, "
        f"{len(lexicon.collectives)} collectives, {len(lexicon.broader)} with broader nouns; {size} bytes"
    )


if __name__ == "__main__":
    main()
