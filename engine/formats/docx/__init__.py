"""Word documents: reading, writing edits back, and making new ones."""
