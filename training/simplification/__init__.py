"""The needs-simplifying and difficulty models, and section 5 of Li and Nenkova."""
