"""Questions from the Open Trivia Database. Only `client` goes online."""
