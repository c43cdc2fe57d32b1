"""Li and Nenkova's method, the word tables that it needs, and the shipped specificity model."""
