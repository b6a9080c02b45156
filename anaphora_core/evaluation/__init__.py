"""Scores against gold, the antecedent profile, and the search for an order of preferences."""
