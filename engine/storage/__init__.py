"""What users keep between runs. Every format has a version: see docs/stored-files.md."""
