"""Where questions and phrases come from, and how they are drawn."""
