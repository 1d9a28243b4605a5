"""A game on screen."""
