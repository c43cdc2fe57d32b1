"""Where paragraphs, sentences and words begin and end."""
