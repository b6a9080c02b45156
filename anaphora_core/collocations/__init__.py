"""The very words around a verb, a candidate or a turn, as patterns that training weighs one by one.

A model file stores each under its exact spelling. So a pattern may be added, but never respelt.
"""
