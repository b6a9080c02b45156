"""Fitting the network and the mixture of `neural`."""
