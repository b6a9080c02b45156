"""`ranked`: the same kind of rules, weighed instead of ordered, over whole entities."""
