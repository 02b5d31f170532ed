"""Tables from the files that referees already have.

A module of `readers` turns each format into sheets of cells. `layout` straightens a sheet, `finder`
picks out its tables, and `document` makes of them what a pack's TOML would parse to, so that the
one compiler checks them. This file imports nothing, as every command imports it.
"""
