"""Joins rooms, packs and the store into games that a front end can run."""
