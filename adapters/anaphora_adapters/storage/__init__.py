"""Strategies by name, and the files that hold them."""
