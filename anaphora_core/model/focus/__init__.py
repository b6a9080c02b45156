"""The facts that the candidates of one anaphor share."""

from anaphora_core.model.focus.salience import Focus

__all__ = ["Focus"]
