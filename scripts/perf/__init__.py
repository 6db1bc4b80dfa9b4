"""The parts of perf_tables.py."""
