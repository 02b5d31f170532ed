"""A text file, typed or pasted from a PDF."""

from umpire_host.importers.cells import Sheet
from umpire_host.importers.finder import find_tables
from umpire_host.importers.found import Findings
from umpire_host.importers.readers.decoding import decoded
from umpire_host.importers.readers.prose import cut_into_cells, numbered


def read(content: bytes, findings: Findings) -> None:
    find_tables([Sheet(cut_into_cells(numbered(decoded(content, findings))))], findings)
