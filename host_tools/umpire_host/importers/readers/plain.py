"""A text file, typed or pasted from a PDF."""

from umpire_host.importers.cells import Sheet
from umpire_host.importers.findings import Findings
from umpire_host.importers.readers.decoding import decoded
from umpire_host.importers.readers.prose import cut_into_cells, numbered


def read(content: bytes, findings: Findings) -> list[Sheet]:
    return [Sheet(cut_into_cells(numbered(decoded(content, findings))))]
