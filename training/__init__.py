"""Trains and evaluates what is in `models/`. Not part of the wheel."""
