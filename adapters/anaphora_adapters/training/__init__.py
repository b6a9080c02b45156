"""Fitting `ranked` on an annotated corpus. It needs the `train` extra."""

from anaphora_adapters.training.schedule import train_ranked

__all__ = ["train_ranked"]
