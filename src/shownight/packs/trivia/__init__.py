"""Questions from the Open Trivia Database. Only `connection` goes online."""
