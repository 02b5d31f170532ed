"""The one exception that reaches the user as a message."""


class UserError(Exception):
    """Something the user can mend. The text names the place, the cause and the remedy."""
