"""Before and after a game: reports, measured difficulty, paper, and deleting for good."""
