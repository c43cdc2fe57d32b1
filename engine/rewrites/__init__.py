"""Rewrites of a sentence, built from its parse: splits, and passives made active."""
