"""The checks behind `shownight doctor`. None writes a file, or sends a packet off this computer.

Each imports what it examines as it runs, so that a broken library is one more finding.
"""
