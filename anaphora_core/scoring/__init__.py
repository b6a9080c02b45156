"""Weighing named rules, and sharing a score out among them."""
