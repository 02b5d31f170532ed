"""Saved games, read with the firmware's own code and written out for people and programs.

`flash` gives the files and `games` opens a game in them. `reading` makes a `Report` of its
`journal` and `status`, which `markdown` and `formats` write.
"""
