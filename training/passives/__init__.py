"""Evaluates passive detection, beside the classifier of Marujo (2010)."""
