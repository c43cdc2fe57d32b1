"""The text area and what is drawn on it."""
