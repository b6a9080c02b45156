"""Fitting the rules' weights and the confidence, on texts that the network has not seen."""

from collections.abc import Callable, Mapping, Sequence

import torch
from attrs import evolve
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from anaphora_adapters.encoder.network import IMPOSSIBLE
from anaphora_adapters.training.neural.answers import Answer
from anaphora_adapters.training.neural.corpus import Text
from anaphora_core import Candidate, Cataphoric, Evidence, Mention, NeuralStrategy, Resolved, Weight
from anaphora_core.scoring.weighing import log_odds
from anaphora_core.spanish.pronouns import CLITICS
from anaphora_core.strategies.neural.judge import options_of, readings
from anaphora_core.strategies.neural.mixture import Mixture
from anaphora_core.strategies.neural.strategy import weigh
from anaphora_core.strategies.ranked.offers import is_named
from anaphora_core.strategies.ranked.reading import Decision

# A few thousand held-out anaphors can bear no more weights than these.
_TERMS = [
    tuple(term.split("&"))
    for term in """is_favoured_by_encoder differs_in_number differs_in_gender matches_in_gender is_own_subject
    is_coargument is_own_predicate is_higher_subject in_same_sentence in_previous_sentence is_remote
    follows_anaphor is_subject is_top_level is_conjunct is_bare_noun is_salient was_pronominalised
    is_last_speaker is_person is_time_or_quantity jars_with_verb has_its_part_in_turn is_named_for_its_part
    has_other_part_in_turn keeps_person_in_turn changes_person_in_turn is_expected_speaker&for_dialogue_tag
    is_expected_hearer&for_dialogue_tag is_person&for_participant no_antecedent no_antecedent&for_participant
    no_antecedent&for_dialogue no_antecedent&for_short_text""".split()
]
_PULL = 4.0
_SMALLEST = 0.05

Read = Sequence[tuple[Text, Evidence]]


def fit_mixture(strategy: NeuralStrategy, read: Read) -> Mixture:
    mixture = _with_weights(evolve(strategy, mixture=Mixture()), read)
    # The doubtful answers count too, though they will be withheld.
    line = _calibrated(evolve(strategy, mixture=evolve(mixture, answer_above=0.0)), read)
    return evolve(line, answer_above=mixture.answer_above)


def _minimum(start: Tensor, cost: Callable[[Tensor], Tensor]) -> list[float]:
    """Each value is pulled towards its start, so that a few cases cannot carry it far."""
    values = start.clone().requires_grad_()
    optimiser = torch.optim.LBFGS([values], max_iter=200, line_search_fn="strong_wolfe")

    def closure() -> Tensor:
        optimiser.zero_grad()
        total = cost(values) + _PULL * (values - start).square().sum()
        torch.autograd.backward(total)
        return total

    optimiser.step(closure)  # type: ignore[no-untyped-call]
    return [round(value, 2) for value in values.tolist()]


def _answer(mention: Mention, text: Text, answers: Mapping[tuple[int, int], Answer]) -> Answer:
    word = mention.head
    if mention.is_omitted:
        tokens = text.document.sentences[mention.sentence].tokens[mention.first :]
        word = next((t.index for t in tokens if t.lower not in CLITICS and t.lower != "no"), word)
    return answers.get((mention.sentence, word), Answer())


def _with_weights(strategy: NeuralStrategy, read: Read) -> Mixture:
    judge = strategy.judge
    tables: list[Tensor] = []
    rights: list[Tensor] = []

    def collect(text: Text, evidence: Evidence) -> None:
        answers = text.by_word()

        def choose(candidates: Sequence[Candidate]) -> Decision:
            wanted = _answer(candidates[0].anaphor.phrase.mention, text, answers)
            right = [
                bool(_answer(c.antecedent.mention, text, answers).entities & wanted.entities)
                for c in candidates
            ]
            if not wanted.entities:
                right = [not is_named(candidate.entity) for candidate in candidates]
            if wanted.use and not wanted.is_unknown and (any(right) or not wanted.entities):
                rows = [[judge.holds(term, *option) for term in _TERMS] for option in options_of(candidates)]
                opinions = torch.tensor([readings(candidates), judge.advice(candidates)]).T
                tables.append(torch.cat([opinions, torch.tensor(rows)], 1))
                rights.append(torch.tensor([*right, not wanted.entities]))
            return judge.choose(candidates)

        weigh(strategy, text.document, evidence, choose)

    for text, evidence in read:
        collect(text, evidence)
    if not tables:
        return strategy.mixture
    table, right = pad_sequence(tables, True), pad_sequence(rights, True)
    is_padding = pad_sequence([torch.zeros_like(row) for row in rights], True, True)

    def cost(weights: Tensor) -> Tensor:
        scores = (table @ weights).masked_fill(is_padding, IMPOSSIBLE)
        return (scores.logsumexp(1) - scores.masked_fill(~right, IMPOSSIBLE).logsumexp(1)).sum()

    trust, advice, *values = _minimum(torch.tensor([1.0, 0.0] + [0.0] * len(_TERMS)), cost)
    weights = [weight for weight in map(Weight, _TERMS, values) if abs(weight.value) >= _SMALLEST]
    return Mixture(trust, tuple(weights), advice=advice)


def _calibrated(strategy: NeuralStrategy, read: Read) -> Mixture:
    odds, right = [], []
    for text, evidence in read:
        answers = text.by_word()
        for one in weigh(strategy, text.document, evidence, strategy.judge.choose):
            wanted = _answer(one.anaphor, text, answers)
            match one.outcome:
                case (
                    Resolved(antecedent=found, confidence=float(chance), split_with=())
                    | Cataphoric(postcedent=found, confidence=float(chance))
                ) if not wanted.is_unknown and one.kind != "reflexive":
                    odds.append(log_odds(chance))
                    right.append(float(bool(_answer(found, text, answers).entities & wanted.entities)))

    def cost(line: Tensor) -> Tensor:
        logits = line[0] * torch.tensor(odds) + line[1]
        return functional.binary_cross_entropy_with_logits(logits, torch.tensor(right), reduction="sum")

    slope, intercept = _minimum(torch.tensor([1.0, 0.0]), cost)
    return evolve(strategy.mixture, slope=slope, intercept=intercept)
