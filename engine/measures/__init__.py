"""What a sentence or a text is, whoever reads it."""
