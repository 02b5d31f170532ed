"""A module for each of the `formats`, with `read(content, findings)`, which gives its sheets.

`decoding` and `prose` serve them all.
"""
