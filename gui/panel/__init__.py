"""The side panel and the outline."""
