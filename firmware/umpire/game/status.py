"""The state of the battlefield: numbered entries of several kinds, and changes to them.

A change is [kind, number, entry before, entry after], with None for no entry. An entry is a
dictionary that is never altered, so equal ones share their memory.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Entry = dict[str, Any]
    Change = list[Any]

# Its entry 1 has the turn, the phase and the packs left out. A pack's own values are entry 1 of
# "pack/", its lists are "pack/id", and each card is entry 1 of "pack/deck/card".
GAME = "game"


class Status:
    def __init__(self, snapshot: "dict[str, list[list[Any]]] | None" = None) -> None:
        self._kinds: dict[str, list[Entry | None]] = {}
        for kind, (distinct, places) in (snapshot or {}).items():
            self._kinds[kind] = [distinct[place] for place in places]

    def snapshot(self) -> "dict[str, list[list[Any]]]":
        snapshot: dict[str, list[list[Any]]] = {}
        for kind, entries in self._kinds.items():
            distinct: list[Entry | None] = []
            for entry in entries:
                if entry not in distinct:
                    distinct.append(entry)
            snapshot[kind] = [distinct, [distinct.index(entry) for entry in entries]]
        return snapshot

    def kinds(self) -> list[str]:
        return sorted([kind for kind in self._kinds if self.count(kind)])

    def count(self, kind: str) -> int:
        entries = self._kinds.get(kind, [])
        return len(entries) - entries.count(None)

    def get(self, kind: str, number: int = 1) -> "Entry | None":
        entries = self._kinds.get(kind, ())
        return entries[number - 1] if number <= len(entries) else None

    def numbers(self, kind: str) -> list[int]:
        entries = self._kinds.get(kind, ())
        return [at + 1 for at, entry in enumerate(entries) if entry is not None]

    def census(self, kind: str) -> "list[tuple[Entry, int]]":
        """Each different entry, and how many there are like it."""
        entries = self._kinds.get(kind, [])
        distinct = dict(zip(map(id, entries), entries))
        return [(one, entries.count(one)) for one in distinct.values() if one is not None]

    def highest(self, kind: str) -> int:
        """The last number given out. Removing an entry does not free its number; undo does."""
        return len(self._kinds.get(kind, ()))

    def apply(self, changes: "list[Change]", undoing: bool = False) -> None:
        """No entry is changed twice."""
        if undoing:
            changes = sorted(changes, key=lambda change: -change[1])
        for kind, number, _, entry in changes:
            entries = self._kinds.setdefault(kind, [])
            while len(entries) < number:
                entries.append(None)
            entries[number - 1] = entries[entries.index(entry)] if entry in entries else entry
            if undoing and entry is None and number == len(entries):
                entries.pop()


class Draft:
    """Changes being worked out over a status, which is left as it is."""

    def __init__(self, status: Status) -> None:
        self._status = status
        self._entries: dict[tuple[str, int], Entry | None] = {}
        self._distinct: list[Entry | None] = []
        self.reusable: list[tuple[str, int, Entry]] = []  # Numbers and labels for `add`.
        self.added: list[tuple[str, int]] = []

    def get(self, kind: str, number: int = 1) -> "Entry | None":
        if (kind, number) in self._entries:
            return self._entries[kind, number]
        return self._status.get(kind, number)

    def put(self, kind: str, number: int, entry: "Entry | None") -> None:
        if entry not in self._distinct:
            self._distinct.append(entry)
        self._entries[kind, number] = self._distinct[self._distinct.index(entry)]

    def update(self, kind: str, number: int, fields: "Entry") -> None:
        self.put(kind, number, merged(self.get(kind, number), fields))

    def add(self, kind: str, entry: "Entry") -> int:
        for freed in self.reusable:
            if freed[0] == kind:
                self.reusable.remove(freed)
                number, entry = freed[1], _with_label_of(freed[2], entry)
                break
        else:
            taken = [number for added, number in self.added if added == kind]
            number = max(taken + [self._status.highest(kind)]) + 1
        self.put(kind, number, entry)
        self.added.append((kind, number))
        return number

    def take_back(self, changes: "list[Change]") -> "list[tuple[str, int, Entry]]":
        """Labels given since are kept. Returns the entries that go, which may be `reusable`."""
        freed = []
        for kind, number, before, _ in changes:
            now = self.get(kind, number)
            if now is not None and before is None:
                freed.append((kind, number, now))
            elif now is not None:
                before = _with_label_of(now, before)
            self.put(kind, number, before)
        return freed

    def changes(self, since: "dict[tuple[str, int], Entry | None] | None" = None) -> "list[Change]":
        """From the status, or from an earlier `mark()` of this draft."""
        changes = []
        for place in sorted(self._entries):
            before = since[place] if since and place in since else self._status.get(*place)
            if before != self._entries[place]:
                changes.append([place[0], place[1], before, self._entries[place]])
        return changes

    def mark(self) -> "dict[tuple[str, int], Entry | None]":
        return dict(self._entries)


def merged(entry: "Entry | None", fields: "Entry") -> "Entry":
    entry = dict(entry or ())
    entry.update(fields)
    return entry


def shared(entries: "list[Entry]") -> "list[Entry]":
    """Equal ones become one in memory."""
    return [entries[entries.index(entry)] for entry in entries]


def unlabelled(entry: "Entry") -> "Entry":
    return {name: value for name, value in entry.items() if name != "label"}


def _with_label_of(labelled: "Entry", entry: "Entry") -> "Entry":
    label = labelled.get("label")
    return merged(entry, {"label": label}) if label else unlabelled(entry)
