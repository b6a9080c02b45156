"""The ways out besides CorefUD."""
