"""Conditions on named values, in the form that the host compiles them to.

A condition is None (always true) or a list of alternatives, of which one must hold. An
alternative is a list of tests that must all hold:

    [name, [value, ...]]    it is one of these
    [name, least, most]     it is a number in this range
    [name, other_name]      it equals that other value

A name that has no value, such as that of a card not in play, is False.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Values = dict[str, Any]
    Condition = list[list[list[Any]]] | None


def holds(condition: "Condition", values: "Values") -> bool:
    if condition is None:
        return True
    for tests in condition:
        for test in tests:
            value = values.get(test[0], False)
            wanted = test[1]
            if len(test) == 3:
                met = wanted <= value <= test[2]
            elif isinstance(wanted, str):
                met = value == values.get(wanted)
            else:
                met = value in wanted
            if not met:
                break
        else:
            return True
    return False
