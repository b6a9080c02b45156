"""Constraints and preferences, each a `Candidate -> bool` function, by theme. `registry/` lists them.

A rule's docstring is what users are shown. Its first line says what is true of a candidate that passes,
and ends with the paper's section in brackets if it has one. An `Example:` follows, which the tests run.
"""
