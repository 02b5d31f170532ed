"""Starts the Umpire firmware that manifest.json names. Updates leave this file as it is."""

import json
import sys

with open("manifest.json") as file:
    manifest = json.load(file)
# A short path imports faster, and keeps other programs' files from standing in for modules.
sys.path[:] = ["firmware/" + manifest["firmware"], ".frozen"]
__import__("umpire_app").run(manifest)
