"""Taggers and treebanks differ. These modules give the core one reading of them all."""
