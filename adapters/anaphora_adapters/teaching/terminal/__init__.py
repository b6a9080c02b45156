"""Explanations as lines of text."""
