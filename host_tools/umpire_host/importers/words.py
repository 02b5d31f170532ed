"""What a cell's text is: a roll, dice, a title, or the head of a column."""

import re
from functools import lru_cache

from umpire_host.errors import UserError
from umpire_host.packs import limits
from umpire_host.packs.notation import DASHES, Span, parse_range

# After another word, as in "Phase Three d6", it is part of a name.
_COUNT_WORD = r"(?:(?<!\w )|(?<=roll )|(?<=throw )|(?<=\bo[fn] ))(?:two|three|four)"
_DICE = re.compile(
    rf"(?<![\w%])([0-9]{{0,3}}|{_COUNT_WORD})(?:(?<=[0-9]) ?[x×])?"
    r" ?[dw](%|[0-9]{1,4})(k[hl]?[0-9]*)?"
    r"(?: ?([+-]) ?([0-9]{1,4})(?![\w%]))?(?![0-9a-z])"
)
_COUNTS = {"one": "1", "two": "2", "three": "3", "four": "4"}
_FEW = rf"(?:{'|'.join(_COUNTS)}|[1-9])"
_HIGH = "highest|higher|high|best|better"
_END = rf"(?:{_HIGH}|lowest|lower|low|worst|worse)"
_DROP = "drop|discard|ignor|remov"
KEEP_VERB = rf"(?:keep|tak|us|pick|choos|count|{_DROP})(?:e?s?|p?ing)\b"
_DIE = r"(?: (?:die|dice|rolls?|results?|scores?|values?|numbers?))?"
_PICK = rf"(?:only )?(?:the )?(?:(?P<few>{_FEW}) )?(?P<end>{_END})(?: (?P<many>{_FEW}))?{_DIE}"
# Any other word may be what is highest, as in "use the highest Morale".
_STOP = r"(?= ?(?:$|[^\w\s])| (?:and|then|for|on|to|as|plus|minus)\b)"
CONDITION = r"\b(?:if|when|unless|instead|for (?!each|every))\b"
_THROW = rf"(?P<dice>{_DICE.pattern})"
_KEEPS = [
    re.compile(rf"(?i){form}(?![^.;]{{0,80}}(?:{CONDITION}|\b{_END}\b))")
    for form in (
        rf"{_THROW}(?: dice)?(?:(?P<open> ?\()|[ ,;:.–—-]{{1,3}})(?:and |& )?(?:then )?"
        rf"(?P<verb>{KEEP_VERB}) {_PICK}(?: of (?:them|the {_FEW}))?(?(open)\)|{_STOP})",
        rf"\b(?:(?P<verb>{KEEP_VERB}) )?{_PICK} of {_THROW}",
    )
]
_SEVERAL = rf"(?=[2-9]|two|three|four){_DICE.pattern}"
_KEEP_WORDS = re.compile(
    rf"(?:\b{KEEP_VERB}(?: \w+){{0,3}} (?:{_END}|middle)|\b{KEEP_VERB} {_FEW} di(?:e|ce)"
    rf"|{_SEVERAL}[ ,:(-]+(?:(?:{_FEW} )?{_END}|(?:keep|drop|discard) {_FEW}))"
    rf"(?: {_FEW})?{_DIE}(?:{_STOP}| (?:or|of|but|only|counts?)\b| {CONDITION})"
    rf"|\b{_END}(?: {_FEW})? (?:di(?:e|ce)\b|(?:of |from )?{_SEVERAL}|of {_FEW}{_DIE}{_STOP})"
    rf"|{_SEVERAL}\W+(?:\w+ ){{0,2}}(?:keep|drop|discard)\w* (?:\w+ ){{0,2}}{_END}\b"
    rf"|(?:\bwith|{_DICE.pattern})[ ,(]+(?:dis)?advantage{_STOP}"
)
_ROLL_WORD = (
    r"(?:rolls?|rolled|die|dice|score|total|throw|modified|natural|percentile|[0-9]?d"
    r"|wurf|würfel|jet|dés?|dados?|tirada|%)"
)
_ROLL_HEAD = re.compile(rf"{_ROLL_WORD}(?: {_ROLL_WORD}| result| value| range)*[.:]?")
_MONTH = r"(?:jan|feb|fév|mar|mär|mrz|apr|avr|ma[iy]|ju[ni]|jul|aug|sep|o[ck]t|nov|de[cz])\w*\.?"
_DATE = re.compile(
    rf"[0-9]{{1,2}}\.?[ /-]?{_MONTH}(?:[ /-][0-9]{{2,4}})?|{_MONTH}[ /-][0-9]{{1,4}}"
    r"|[0-9]{4}-[0-9]{2}-[0-9]{2}(?:[ t][0-9:]+)?"
    r"|[0-9]{1,2}([./-])[0-9]{1,2}\1[0-9]{4}(?: [0-9:]+)?"
    r"|[0-9]{1,2}([./-])[0-9]{1,2}\2[2-9][0-9]"
)
_MODIFIERS = re.compile(r"\b(?:modifiers?|modifications|mods?|drms?|dms?)\b")
_PLAIN_LABELS = re.compile(
    r"(?:results?|effects?|outcomes?|descriptions?|details?|text|entry|what happens|ergebnis):?"
)
_REMARK = re.compile(
    r"(?i)[*(`©]"
    r"|#* ?(?:source|author|date|page|version|notes?|created|updated|exported|generated)\b ?[:0-9]"
)
_MARK = r"\*+|\([ab]\)|[¹²³]|\^[0-9]"
# A run of stars is tried only from its first, which keeps the search linear.
FOOTNOTE_MARK = re.compile(rf"(?!(?<=\*)\*)(?:{_MARK})$")
_LONGEST_HEAD = 40


def _plain(text: str) -> str:
    return text.translate(DASHES).lower()


def bare_roll(text: str) -> str:
    """Without the full stop of a numbered list, a per cent sign or a footnote's mark."""
    return FOOTNOTE_MARK.sub("", text).rstrip(".:)% ").lstrip("'")


@lru_cache(maxsize=4096)
def spans_of(text: str) -> list[Span]:
    """Empty unless the text is a range."""
    if len(text) > limits.TEXT or not re.search("[0-9]", text[:12]) or is_date(text):
        return []
    try:
        return parse_range(bare_roll(text))
    except UserError:
        return []


@lru_cache(maxsize=4096)
def is_roll(text: str) -> bool:
    """Whether it is meant as a range. It may be mistyped, or a spreadsheet's date or error."""
    broken = re.fullmatch(r"[-+<>≤≥=]*[0-9][-+~.,/ 0-9]*|#[a-z/0]+[?!]|err:[0-9]+", _plain(text))
    return bool(broken or spans_of(text) or is_date(text))


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text.lower()))


def _with_keeps(text: str) -> str:
    """With "2d6, keep the higher" or "best of 2d6" written as 2d6kh1."""
    for form in _KEEPS:
        text = form.sub(_as_kept, text)
    return text


def _as_kept(match: re.Match[str]) -> str:
    throw = match["dice"].lower()
    dice = _DICE.search(throw)
    if not dice or dice[3]:
        return match[0]
    count, few = (
        int(_COUNTS.get(word, word or "1"))
        for word in (dice[1], (match["few"] or match["many"] or "").lower())
    )
    if few >= count:
        return match[0]
    high = match["end"].lower() in _HIGH.split("|")
    if re.match(_DROP, (match["verb"] or "").lower()):
        high, few = not high, count - few
    return f"{throw[: dice.end(2)]}k{'h' if high else 'l'}{few}{throw[dice.end(2) :]}"


def keeps_in_words(text: str) -> bool:
    """Whether it says, clearly or not, that only some dice count."""
    return _with_keeps(text) != text or keeps_unclearly(text)


def keeps_unclearly(text: str) -> bool:
    """As "2d6 (highest)" and "roll twice and take the better" do."""
    return bool(_KEEP_WORDS.search(_with_keeps(_plain(text))))


def dice_in(text: str) -> list[str]:
    """Each throw that the text names, as a pack writes it."""
    return [
        f"{_COUNTS.get(count, count)}d{'100' if sides in ('%', '00') else sides}{keep}{sign}{plus}"
        for count, sides, keep, sign, plus in _DICE.findall(_with_keeps(_plain(text)))
    ]


def orders_to_roll(text: str) -> list[str]:
    """The parts of a sentence such as "roll a d6" or "throw [2d6]"."""
    order = rf"\b(?:roll|throw)(?: an?| one)? [^\w\s]*{_DICE.pattern}[^\s+-]*(?: ?[+-] ?\S+)?"
    return [match[0] for match in re.finditer(order, _with_keeps(_plain(text)))]


def counts_apart(text: str) -> bool:
    """Whether it has dice such as "two d6" or "2 x D6", which may be meant one at a time."""
    return any(
        one[1] and not re.match("[0-9]+[dw]", one[0]) for one in _DICE.finditer(_plain(text))
    )


def without_dice(title: str) -> str:
    """ "Weather (roll 2d6)" and "d6 Weather" are both "Weather"."""
    dice = _DICE.pattern
    around = rf"\((?:roll )?{dice}\)|\[{dice}\]|^{dice}|(?:roll )?{dice}:?$"
    return re.sub(around, "", _with_keeps(title), flags=re.IGNORECASE).strip(" :,-–—")


@lru_cache(maxsize=4096)
def heads_rolls(text: str) -> bool:
    """Whether it heads a column of rolls, as "2D6", "Die roll" or "Roll (d10 + mods)" do."""
    words = _with_keeps(_plain(text))
    if len(words) > _LONGEST_HEAD:
        return False
    if _DICE.search(words):
        words = _DICE.sub("die", words)
        words = re.sub(r"\+.*|±.*|[()\[\]]|\b(?:a|on|or)\b", " ", words)
    return bool(_ROLL_HEAD.fullmatch(" ".join(words.split())))


def names_rolls(text: str) -> bool:
    """Whether it heads rolls, or has dice among other words, as "Weather (d6)" does."""
    return heads_rolls(text) or bool(dice_in(text))


def may_head_rolls(text: str) -> bool:
    """Whether it says only that numbers are below it, as "#" or "Range" does."""
    return text.lower() in ("#", "no.", "number", "range", "result")


def heads_modifiers(text: str) -> bool:
    short = len(text) <= _LONGEST_HEAD and not text.endswith(".")
    return short and bool(_MODIFIERS.search(text.lower())) and not dice_in(text)


def is_plain_label(text: str) -> bool:
    """Whether a column's head, such as "Result", tells nothing."""
    return not text or bool(_PLAIN_LABELS.fullmatch(text.lower()))


def is_title(text: str) -> bool:
    if len(text) > 60 or text[-1] in ".,;" or _REMARK.match(text):
        return False
    return not text[0].islower() or bool(_DICE.match(text))


def is_footnote(text: str) -> bool:
    return bool(re.match(rf"{_MARK}|Notes?:", text))


def signed_number(text: str, bare: bool = False) -> int | None:
    """With `bare`, the plus may be missing, as a spreadsheet drops it."""
    number = _plain(text).replace(" ", "")
    return int(number) if re.fullmatch(f"[+-]{'?' * bare}[0-9]{{1,3}}", number) else None


def follows(before: list[Span], after: list[Span]) -> bool:
    """Whether one row starts where another stops, upwards or downwards, on a d66 too."""
    return any(
        low - high == 1 or (low - high == 5 and high % 10 == 6 and 16 <= high <= 56)
        for one in before
        for other in after
        for high, low in [(one[1], other[0]), (other[1], one[0])]
    )


def overlaps(some: list[Span], others: list[Span]) -> bool:
    return any(one[0] <= other[1] and other[0] <= one[1] for one in some for other in others)
