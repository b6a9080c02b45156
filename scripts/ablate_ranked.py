"""What each group of predicates adds to `ranked`: refit its preferences with one more group each time.

python scripts/ablate_ranked.py TRAIN DEV
"""

import argparse
from collections.abc import Collection, Mapping
from pathlib import Path

from attrs import evolve

from anaphora_adapters.cli.running import report
from anaphora_adapters.gold.files import read_gold
from anaphora_adapters.lexicon import load_lexicon
from anaphora_adapters.reports.evaluation import figures
from anaphora_adapters.reports.runs import read_keys, run
from anaphora_adapters.training.boosting import fit
from anaphora_adapters.training.cases import preference_choices
from anaphora_adapters.training.samples import make_forms
from anaphora_adapters.training.schedule import PREFERENCES, fit_guide, samples_of, with_preferences
from anaphora_core import RankedStrategy
from anaphora_core.rules.registry import CANDIDATE_RULES, CONTEXT_RULES, RULES, THEMES
from anaphora_core.strategies.ranked.model import RankedModel

GROUPS: Mapping[str, Collection[str]] = {
    **{theme: [name for name in CANDIDATE_RULES if RULES.entry(name).theme == theme] for theme in THEMES},
    "the anaphor alone": CONTEXT_RULES,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Score ranked as each group of predicates is added.")
    parser.add_argument("train", type=Path)
    parser.add_argument("dev", type=Path)
    arguments = parser.parse_args()
    keys = list(read_keys(arguments.dev))
    documents, lexicon = make_forms(list(read_gold(arguments.train)), load_lexicon())
    guide = fit_guide(documents, report)
    choices = preference_choices(samples_of(documents), guide)

    def row(label: str, model: RankedModel) -> None:
        strategy = RankedStrategy(label, model, lexicon)
        found = figures(label, [run(strategy, key) for key in keys])
        print(f"| {label} | {found.scores['paper'].success} | {found.scores['all'].f1} |", flush=True)

    print("| rules | `paper` success | `all` F1 |\n|---|--:|--:|")
    model, missing = guide, {rule for rules in GROUPS.values() for rule in rules}
    for name, rules in GROUPS.items():
        missing.difference_update(rules)
        model = evolve(guide, preferences=fit(choices.without(missing), PREFERENCES))
        row(f"+ {name} ({len(rules)})", model)
    model = with_preferences(guide, choices)
    row("+ collocations", model)
    row("all, with no fitted links between noun phrases", evolve(model, link_above=1.0))


if __name__ == "__main__":
    main()
