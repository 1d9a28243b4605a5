"""All that is kept on disk: the database and the high-score file."""
