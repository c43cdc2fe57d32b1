"""Icons, sample texts and word tables."""

from pathlib import Path

RESOURCES = Path(__file__).parent
