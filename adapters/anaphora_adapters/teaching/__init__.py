"""Explanations of a result, read from its steps: for a terminal, a page or a notebook."""
