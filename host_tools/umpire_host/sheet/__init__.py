"""A printable quick reference, made from compiled packs as the firmware reads them.

`words` and `options` say conditions, effects and modifiers, and `chances` asks the rules for odds.
`charts`, `steps`, `tables` and `trackers` arrange those, and `page` fills the template with them.
"""
