"""Ways to choose among the candidates."""
