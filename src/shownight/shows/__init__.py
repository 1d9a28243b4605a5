"""The rules of the shows. `registry` is the only way in from above."""
