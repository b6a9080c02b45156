"""Raw text, made ready for spaCy and parsed by it."""
