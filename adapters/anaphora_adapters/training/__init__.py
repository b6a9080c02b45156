"""Fitting `ranked`, which needs the `train` extra, and `neural`, which needs its own."""
