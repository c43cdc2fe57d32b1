"""Measures speed and safety. See docs/performance.md."""
