import pytest

from anaphora_adapters import load_strategy, rewrite, with_entities
from anaphora_adapters.storage.strategies import NAMES
from anaphora_core import Entity, KnownEntity, Result, resolve
from anaphora_core.discourse.memory import Memory
from anaphora_core.syntax import analyse
from core.tagged import document

SOLER = KnownEntity(
    "Ana Soler", ["Soler", "Rosa", "Lucía", "la jefa", "Nita del Mar"], "feminine", type="person"
)
BY_RULE = [name for name in NAMES if name != "neural"]


def resolved(text: str, *entities: KnownEntity, strategy: str = "ranked") -> Result:
    return resolve(document(text), with_entities(load_strategy(strategy), entities))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ANA SOLER vino/V3s", ["ANA SOLER"]),
        ("Ana_Soler vino/V3s", ["Ana_Soler"]),
        ("Vi/V1s a Lucia", ["Lucia"]),
        ("Vi/V1s a Nita del/ADP Mar/Nms", ["Nita del Mar"]),
        ("Vi/V1s a>3:case Nita>1:obj del/ADP>5:case Mar>3:nmod", ["Nita del Mar"]),
        ("Vi/V1s a la doctora/Nfs Soler", ["la doctora Soler"]),
        ("Vi/V1s a doña Rosa", ["doña Rosa"]),
        ("Vi/V1s a la jefa/Nfs", ["la jefa"]),
        ("Rosa/Afs>2:amod vino/V3s", ["Rosa"]),
        ("Lucía/V3s vino/V3s>1:xcomp", ["Lucía"]),
        ("Lucía/V3s un anillo/Nms", []),
        ("Vi/V1s la rosa/Nfs", []),
        ("Vi/V1s a Pedro Soler", []),
        ("Vi/V1s a el doctor/Nms Soler", []),
        ("Vi/V1s a la jefa/Nfs de Luis", []),
    ],
)
def test_which_phrases_name_a_known_entity(text: str, expected: list[str]) -> None:
    (parse,) = analyse(document(text), with_entities(load_strategy(), [SOLER]).lexicon)
    assert [phrase.mention.text for phrase in parse.phrases if phrase.known] == expected


@pytest.mark.parametrize("strategy", BY_RULE)
def test_it_overrules_the_lexicon(strategy: str) -> None:
    text = "Pedro vio/V3s a Ana . | Luis habló/V3s con ella"
    known = KnownEntity("Pedro", gender="feminine"), KnownEntity("Ana", gender="masculine")
    assert rewrite(resolved(text, strategy=strategy)).text.endswith("con Ana")
    assert rewrite(resolved(text, *known, strategy=strategy)).text.endswith("con Pedro")


@pytest.mark.parametrize("strategy", BY_RULE)
def test_aliases_join_one_chain_with_no_anaphor(strategy: str) -> None:
    (chain,) = resolved("Rosa vino/V3s . | La jefa/Nfs cantó/V3s", SOLER, strategy=strategy).chains
    assert [mention.text for mention in chain.mentions] == ["Rosa", "La jefa"]
    assert (chain.name, chain.gender, chain.is_person, chain.is_known) == (
        "Ana Soler",
        "feminine",
        True,
        True,
    )


def test_two_known_entities_stay_apart() -> None:
    text = "Ana Gil vino/V3s . | Gil cantó/V3s"
    assert [len(chain.mentions) for chain in resolved(text).chains] == [2]
    assert resolved(text, KnownEntity("Ana Gil"), KnownEntity("Gil")).chains == ()


def test_number_and_type_are_overruled_too() -> None:
    (chain,) = resolved(
        "Eva vio/V3s a Marta . | Luis habló/V3s de Marta",
        KnownEntity("Marta", number="plural", type="company"),
    ).chains
    assert (chain.number, chain.type, chain.is_person) == ("plural", "company", False)


def test_the_rewriting_uses_the_given_name() -> None:
    assert rewrite(resolved("La jefa/Nfs vino/V3s . | Cantó/V3s", SOLER)).text.endswith("Ana Soler cantó")
    club = KnownEntity("Betis", type="company")
    assert rewrite(resolved("El Betis vino/V3s . | Ganó/V3s", club)).text.endswith("El Betis ganó")


def test_a_link_to_a_person_of_another_gender_is_undone() -> None:
    lexicon = with_entities(load_strategy(), [SOLER]).lexicon
    (parse,) = analyse(document("Soler vio/V3s a el hombre/Nms con la mujer/Nfs"), lexicon)
    soler, man, woman = parse.phrases
    entities = Memory([parse], lexicon, [Entity(parse.phrases, "Soler", None, None, ())]).entities
    assert (entities[soler].phrases, entities[man].phrases) == ((soler, woman), (man,))
