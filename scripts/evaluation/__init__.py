"""Scores the loaded library on gold data. See docs/evaluation.md."""
