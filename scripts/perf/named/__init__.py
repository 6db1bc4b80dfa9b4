"""The suites of fixed cases and their targets, by subject."""
