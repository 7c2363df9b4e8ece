"""The one authority on the rules."""
