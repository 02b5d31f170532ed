"""A printable quick reference, made from compiled packs as the firmware reads them.

`words` says conditions and effects, `chances` asks the rules for odds, `steps`, `tables` and
`trackers` arrange those, and `page` puts them through the template.
"""
