"""Figures for the parser and for sentence boundaries."""
