"""Whole corpora: in order, in bounded memory, on any executor."""
