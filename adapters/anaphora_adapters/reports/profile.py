"""The antecedent profile of a corpus, as a report."""

from collections.abc import Mapping

from attrs import frozen

from anaphora_adapters.reports.printing import origin, percent, table
from anaphora_adapters.storage.provenance import Provenance
from anaphora_core import AnaphorKind
from anaphora_core.evaluation.profile import Profile
from anaphora_core.strategies.pipeline import name_of


@frozen
class ProfileReport:
    gold: Provenance
    antecedents: dict[str, int]
    """How many were counted for each kind."""
    properties: dict[str, dict[str, float | None]]
    """The percentage that have each property, by kind."""


def profile_report(gold: Provenance, profiles: Mapping[AnaphorKind, Profile]) -> ProfileReport:
    properties: dict[str, dict[str, float | None]] = {}
    for kind, profile in profiles.items():
        for rule, share in profile.shares.items():
            properties.setdefault(name_of(rule), {})[kind] = percent(share) if profile.size else None
    return ProfileReport(gold, {kind: profile.size for kind, profile in profiles.items()}, properties)


def profile_table(report: ProfileReport) -> str:
    rows: dict[str, Mapping[str, float | None]] = {"(antecedents counted)": report.antecedents}
    rows |= report.properties
    return f"Gold: {origin(report.gold)}\n\n" + table(
        "Percentage of true antecedents with each property",
        ("property", *report.antecedents),
        [(name, *by_kind.values()) for name, by_kind in rows.items()],
    )
