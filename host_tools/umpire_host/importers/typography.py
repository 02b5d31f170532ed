"""Stand-ins for the typesetter's characters that the device's font lacks."""

import unicodedata

from umpire_host.font import missing

_ALIKE = {
    "•": "●▪■◦‣∙\uf0b7",
    "→": "⇒➔➜➡⟶",
    "←": "⇐⟵",
    "✓": "✔☑✅",
    "×": "✕✖✗✘⨯❌",
    "*": "★☆∗⁎",
    "·": "⋅",
    "≤": "⩽≦",
    "≥": "⩾≧",
    "~": "∼〜≈",
    "/": "⁄∕",
    "’": "ʼ‛",
    "”": "‟",
    "<": "‹",
    ">": "›",
    "-": "⁃",
    "!=": "≠",
    "(a)": "†",
    "(b)": "‡",
    "": "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff",
}
_STAND_INS = {one: text for text, characters in _ALIKE.items() for one in characters}


def drawable(text: str) -> str:
    """On one line. A character with no faithful stand-in stays, for the compiler to report."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
        text = text.translate({ord(one): _stand_in(one) for one in missing(text)})
    return " ".join(text.split())


def _stand_in(character: str) -> str:
    if character in _STAND_INS:
        return _STAND_INS[character]
    plain = "".join(_STAND_INS.get(one, one) for one in unicodedata.normalize("NFKC", character))
    if missing(plain):
        return character
    # Apart from a number before it: "1⅓" is not "11/3", and "10⁴" is not "104".
    if unicodedata.decomposition(character).startswith("<fraction>"):
        return f" {plain}"
    if unicodedata.decomposition(character).startswith("<super>") and plain.isdigit():
        return f"^{plain}"
    return plain
