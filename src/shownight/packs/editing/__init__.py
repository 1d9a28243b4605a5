"""Changes packs for a host: entry by entry, from a file, or from the trivia service."""
