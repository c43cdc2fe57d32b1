"""The steps from an article to a handout."""
