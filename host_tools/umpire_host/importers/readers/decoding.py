"""Bytes to text."""

from bs4.dammit import UnicodeDammit

from umpire_host.importers.findings import Findings
from umpire_host.packs import limits

_SHOWN = 20


def decoded(content: bytes, findings: Findings, is_html: bool = False) -> str:
    """By its byte-order mark, or else as UTF-8, or else as a page declares or as Windows-1252."""
    if not content:
        raise findings.refusal("is empty. Type or paste a table into it, and save it.")
    text = UnicodeDammit(
        content,
        user_encodings=["utf-8"] if is_html else ["utf-8", "windows-1252"],
        exclude_encodings=["iso-8859-1"],  # A page that declares this means Windows-1252.
        is_html=is_html,
    )
    letters, encoding = text.unicode_markup or "", text.original_encoding or "utf-8"
    if text.contains_replacement_characters or "\0" in letters:
        raise findings.refusal('is not text in a known encoding. Save it as UTF-8 ("CSV UTF-8").')
    if not encoding.startswith("utf"):
        accents = " ".join(sorted({one for one in letters if not one.isascii()})[:_SHOWN])
        findings.remarks.append(
            f"Read as {encoding}, which gives {accents}. If that is wrong, save it as UTF-8."
        )
    letters = letters.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    findings.check_size(letters.count("\n"), limits.IMPORTED_LINES, "lines")
    return letters
