"""A module for each of the `formats`, with `read(content, findings)`, which gives its sheets.

`decoding`, `merges` and `prose` serve several of them.
"""
