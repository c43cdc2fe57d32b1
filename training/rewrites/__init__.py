"""Measures the rewrites, and draws samples of them to judge."""
