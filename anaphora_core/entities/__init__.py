"""Noun phrases to entities: names and their variants, appositions, and repeated descriptions."""
