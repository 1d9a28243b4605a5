"""Input, focus, buttons and sheets, all on one canvas."""
