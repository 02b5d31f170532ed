"""Starts the Umpire firmware that manifest.json names. Updates leave this file as it is."""

import json
import sys

with open("manifest.json") as file:
    manifest = json.load(file)
# Each import of one of these would otherwise search the flash for a file of its name.
sys.path.clear()
for name in "array", "binascii", "hashlib", "io", "json", "machine", "os", "struct", "time":
    sys.modules[name] = __import__(name)
# Libraries try these for their annotations. Finding no names in them is quicker than searching.
sys.modules["types"] = sys.modules["typing"] = sys
# A short path imports faster, and keeps other programs' files from standing in for modules.
sys.path[:] = ["firmware/" + manifest["firmware"], ".frozen"]
__import__("umpire_app").run(manifest)
