"""From a file's bytes to a checked pack, with an account of what was understood."""

from importlib import import_module
from pathlib import Path
from typing import Any

from umpire_host.importers.account import MOST_NAMED, skipped_text
from umpire_host.importers.document import Document
from umpire_host.importers.finder import find_tables
from umpire_host.importers.findings import Findings
from umpire_host.importers.formats import READERS
from umpire_host.packs.compiled import CompiledPack, Understood
from umpire_host.packs.loading import compile_document


def import_pack(content: bytes, source: Path) -> tuple[dict[str, Any], CompiledPack]:
    """The document that the file amounts to, and the pack. The UserError has every problem."""
    findings = Findings(source)
    reader = import_module(f"umpire_host.importers.readers.{READERS[source.suffix.lower()]}")
    find_tables(reader.read(content, findings), findings)
    made = Document(findings)
    remarks = findings.remarks + skipped_text(findings.skipped_text)
    if not made.tables:
        findings.problems.raise_errors()
        raise findings.refusal(
            "has no roll table. Write the die, such as d6, above a column of ranges, "
            "such as 1-3 and 4-6, with the results beside them.",
            remarks[:MOST_NAMED],
        )
    document = {"tables": made.tables}
    findings.problems.origins = made.origins
    pack = compile_document(document, source, findings.problems)
    return document, pack._replace(understood=Understood(made.summaries, remarks))
