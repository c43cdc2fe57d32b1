"""PDF import: from placed words to paragraphs."""
