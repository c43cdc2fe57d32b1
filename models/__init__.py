"""Trained files. Each has a card beside it."""

from pathlib import Path

MODELS = Path(__file__).parent
