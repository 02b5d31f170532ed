"""The one exception that reaches the user as a message, and text that is safe to print."""


class UserError(Exception):
    """Something the user can mend. The text names the place, the cause and the remedy."""


def printable(text: str) -> str:
    """With escapes in place of anything that a terminal would act on."""
    return "".join(one if one.isprintable() else ascii(one)[1:-1] for one in text)


def error_at(place: object, text: str) -> UserError:
    """One line about a file, or about something else whose name the user chose."""
    return UserError(printable(f"{place}: {text}"))
