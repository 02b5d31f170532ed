"""Text that the device shows, and ids."""

import re
import unicodedata

from umpire.ui.markup import COLUMNS
from umpire_host.font import missing
from umpire_host.packs import limits
from umpire_host.packs.models import Details
from umpire_host.packs.notation import slug
from umpire_host.packs.problems import Place
from umpire_host.packs.shape import each

DISTANCE = re.compile(r"\{([0-9]{1,4}(?:\.[0-9]{1,2})?) ?in\}")
CENTIMETRES_PER_INCH = 2.5  # The scale of the tabletop: 4 in to 10 cm.
ROW = COLUMNS - 1  # What a row of a menu has, after the cursor.


def in_units(text: str, centimetres: bool) -> str:
    """With each "{12in}" as "12 in" or "30 cm"."""
    scale, unit = (CENTIMETRES_PER_INCH, "cm") if centimetres else (1, "in")
    return DISTANCE.sub(lambda match: f"{float(match[1]) * scale:g} {unit}", text)


def width(text: str) -> int:
    if "{" not in text:
        return len(text)
    return max(len(in_units(text, False)), len(in_units(text, True)))


def shown(text: str, place: Place) -> str:
    """`text` as the device can draw it."""
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    if len(text) > limits.TEXT:
        place.error(f"has {len(text)} characters, and the limit is {limits.TEXT}. Shorten it.")
    elif any(unicodedata.category(one) == "Cc" for one in set(text)):
        place.error("has a control character, such as a tab or a line break. Remove it.")
    elif lacking := missing(text):
        listed = ", ".join(f"{one!r} (U+{ord(one):04X})" for one in sorted(lacking)[:8])
        place.error(f"the device's font lacks {listed}. Use other characters.")
    return text


def label(text: str, place: Place, room: int = ROW) -> str:
    """Text that is not blank, and should fit in `room` columns."""
    text = shown(text, place).strip()
    if not text:
        place.error("is blank. Give it some text.")
    elif room < width(text) <= limits.TEXT:
        place.warn(f"{text!r} is {width(text)} characters, and a row fits {room}. Shorten it.")
    return text


def detail_lines(details: Details, place: Place) -> list[str]:
    if isinstance(details, dict):
        lines = [shown(f"{key}: {text}", place / key) for key, text in details.items()]
    else:
        lines = [shown(text, here) for text, here in each(details, place) if text]
    place.within(lines, limits.DETAILS, "lines")
    return lines


def check_id(identifier: str, place: Place) -> None:
    """Ids are typed on the command line and stored in saved games."""
    if not identifier or identifier != slug(identifier):
        place.error(
            f"an id is up to {limits.ID} lower-case letters, digits and hyphens, without accents. "
            f"Write {slug(identifier) or 'a word'!r} here, and give other text as a name or label."
        )
