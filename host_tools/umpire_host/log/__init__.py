"""Saved games, read with the firmware's own code and written out for people and programs.

`flash` gives the files, `reading` and `status` make a `Report` of them, and `markdown` and
`formats` write it.
"""
