"""Tables from the files that referees already have. `importing` takes a file down this road:

1. A module of `readers` turns the format into sheets of `cells`.
2. `layout` straightens each sheet.
3. `finder` walks down it, and adds its `tables`, `range_columns` and `modifiers` to the `findings`.
4. `document` makes of those what a pack's TOML would parse to, so that the one compiler checks
   them. It settles each table's `dice`, and its `headlines`.

This file imports nothing, as every command imports it.
"""
