"""Letterspin: spin, guess letters and solve the phrase, alone or in a party."""

from shownight.shows.letterspin.party.show import PartyLetterspin
from shownight.shows.letterspin.solo import SoloLetterspin

FORMATS = (SoloLetterspin(), PartyLetterspin())
