"""Draws flat shapes and fitted text on a canvas, in units that scale with the window."""
