"""Party Letterspin: a Dash, three rounds and the Last Lap, for two to six."""
