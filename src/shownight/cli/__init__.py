"""The command line: wiring, and no rules."""
