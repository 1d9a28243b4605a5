"""Plays any show in a terminal, from its scenes alone."""
