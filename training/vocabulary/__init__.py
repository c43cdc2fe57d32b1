"""Trains the word model, checks the dictionary and measures both."""
