"""Builds the built-in English model. See docs/model-card.md."""
