"""Conjunctions and adverbs."""

from anaphora_core.spanish.lists import words

COORDINATORS = words("y e o ni pero")
# What may open a clause that depends on no other.
FREE_MARKERS = COORDINATORS | {"", "u", "pues"}
PURPOSE_MARKERS = words("para que a de")
NEGATIONS = words("no nunca jamás")
# They put a main clause in the subjunctive and make no order of it.
WISHES = words("que ojalá quizá quizás acaso tal probablemente posiblemente")
TOGETHER = words("juntos juntas ambos ambas mutuamente")
