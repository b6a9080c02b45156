"""A result to fluent text in which each sentence can be read alone."""
