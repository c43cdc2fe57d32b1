"""How hard a word is, what it means, and what to write instead."""
