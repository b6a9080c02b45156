"""The preferences that `tuned` adds, each alone before "the nearest wins"."""

import pytest

from anaphora_adapters.lexicon import load_lexicon
from anaphora_core import Pipeline, PipelineStrategy, Rule
from anaphora_core.model.resolution import PAPER_KINDS
from anaphora_core.rules.agreement import AGREEMENT
from anaphora_core.rules.registry import RULES
from sketches import answer

ANA = "Ana>2:nsubj llegó. "
CALLED = "Ana>2:nsubj llamó a>4:case Eva>2:obj"
QUOTED = ANA + "«>3:punct Eva>3:nsubj trabaja »>3:punct. Sonreía"
ASKED = "Ana>2:nsubj pidió a>4:case Eva>2:iobj en>7:case la>7:det casa>2:obl que>9:mark cantara>2:ccomp"
SPEAKER = ANA + "Eva>2:nsubj dijo «>4:punct {}>2:ccomp »>4:punct"
CASES = {
    "is_referential": (ANA + "Quién>2:nsubj llamó. Sonreía", "Ana"),
    "is_not_conjunct": ("Ana>2:nsubj saludó a>4:case Luis>2:obj y>6:cc Eva>4:conj. Sonreía", "Ana"),
    "is_not_quoted_speaker": (SPEAKER.format("trabaja"), "Ana"),
    "can_speak_or_think": (ANA + "La>2:det reunión>3:nsubj empezó. Dijo que>3:mark llovía>1:ccomp", "Ana"),
    "goes_on_speaking": (
        "Ana>2:nsubj dijo que>5:mark Eva>5:nsubj trabaja>2:ccomp. Añadió que>3:mark llovía>1:ccomp",
        "Ana",
    ),
    "is_on_same_side_of_quotes": (QUOTED, "Ana"),
    "is_asked_to_act": (ASKED, "Eva"),
    "is_shared_subject": (CALLED + " y>6:cc cantó>2:conj", "Ana"),
    "is_animate_governing_subject": (CALLED + " cuando>6:mark llegó>2:advcl", "Ana"),
    "is_animate_higher_subject": (
        "Ana>2:nsubj dijo que>6:mark la>5:det reunión>6:nsubj empezó>2:ccomp cuando>8:mark llegó>6:advcl",
        "Ana",
    ),
    "is_animate_in_relative_clause": (
        "Ana>2:nsubj cerró la>4:det puerta>2:obj de>7:case la>7:det casa>4:nmod que>9:obj visitó>7:acl",
        "Ana",
    ),
    "is_animate_for_dative": ("Ana>2:nsubj cerró el>4:det libro>2:obj. Le>2:iobj hablé", "Ana"),
    "is_inanimate_for_accusative": ("Vi el>3:det libro>1:obj con>5:case Luis>1:obl. Lo>2:obj vi", "el libro"),
    "is_argument": ("Ana>2:nsubj habló con>4:case Eva>2:obl. Sonreía", "Ana"),
    "is_not_subject_of_own_verb": (CALLED + ". Ana>3:nsubj le>3:iobj habló", "Eva"),
    "is_doubled_by_name": ("Eva>2:nsubj llegó. Ana>3:nsubj le>3:iobj habló a>5:case Eva>3:iobj", "Eva"),
    "resembles_predicate": (
        "Vi el>3:det valle>1:obj con>5:case Luis>1:obl. Es>3:cop un>3:det lugar",
        "el valle",
    ),
    "is_salient_in_sentence": ("Ana>2:nsubj habló con>4:case Eva>2:obl y>6:cc cantó>2:conj", "Ana"),
    "is_not_bare_noun": ("Ana>2:nsubj llegó con>4:case prisa>2:obl. Sonreía", "Ana"),
}


def preferring(*rules: Rule) -> PipelineStrategy:
    pipeline = Pipeline(AGREEMENT, rules, (RULES["is_nearest"],))
    return PipelineStrategy("test", dict.fromkeys(PAPER_KINDS, pipeline), load_lexicon())


@pytest.mark.parametrize("name", CASES)
def test_a_preference_mends_what_proximity_gets_wrong(name: str) -> None:
    text, right = CASES[name]
    assert answer(text, preferring()) != right
    assert answer(text, preferring(RULES[name])) == right


def test_a_speaker_may_be_the_subject_of_quoted_words_in_a_shifted_tense() -> None:
    assert answer(SPEAKER.format("trabajaba"), preferring(RULES["is_not_quoted_speaker"])) == "Eva"


def test_the_last_two_sentences_outrank_a_later_preference() -> None:
    text = "Ana>2:nsubj llegó. Hablé con>3:case Eva>1:obl. Sonreía"
    assert answer(text, preferring(RULES["is_argument"])) == "Ana"
    assert answer(text, preferring(RULES["is_in_last_two_sentences"], RULES["is_argument"])) == "Eva"
