"""The web server: rooms for a big screen and phones, where nothing is told before it is stored."""
