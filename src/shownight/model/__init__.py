"""The words that every layer shares: content, scenes and what a show is."""
