"""A result as annotations of a spaCy `Doc`."""
