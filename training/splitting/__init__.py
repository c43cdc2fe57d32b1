"""Trains and evaluates the split model, and repeats the study of Marujo (2010)."""
