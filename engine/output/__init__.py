"""What Plainly makes for others to read: handouts and reports."""
