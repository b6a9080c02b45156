"""The frozen data that every other layer reads."""
