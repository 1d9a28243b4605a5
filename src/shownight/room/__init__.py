"""A room: seats, retries and the game clock, around one game at a time."""
