"""`python -m shownight`."""

from shownight.cli.main import main

main()
