"""Game-show nights that anyone can host from one laptop."""
