"""Seven buttons on interrupts: debounced, queued, and repeated when held.

A press counts at its first edge, so debouncing costs no time. The hard part is that erasing flash
masks interrupts for tens of milliseconds, after which all the edges of a pin arrive as one.
"""

from time import ticks_add, ticks_diff, ticks_ms, ticks_us

from machine import Pin, disable_irq, enable_irq

from umpire.board.pins import KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETTLE_MS = 10  # A contact with no edge for this long has stopped bouncing.
REPEAT_AFTER_MS = 400
REPEAT_EVERY_MS = 80
HOME_AFTER_MS = 600
STUCK_AFTER_MS = 30_000

_BLIND_MS = 30  # Work that has lasted this long may have included an erase.
_QUEUE_SIZE = 32
_ARROWS = 4  # KEYS starts with them, in opposite pairs.
_BACK_KEY = KEYS.index("back")

# A contact's states. Only the main loop declares one settled, since only there does a quiet spell
# show that there was no edge, and not that its interrupt was held up.
_SETTLED_OPEN = 0
_SETTLED_CLOSED = 1
_CLOSING = 2
_OPENING = 3
_OPENED_UNSEEN = 4  # At some time during an erase, so perhaps long before it was noticed.


class _Contact:
    def __init__(self, buttons: "Buttons", key: int, number: int) -> None:
        self._buttons = buttons
        self.key = key
        self._pin = pin = Pin(number, Pin.IN, Pin.PULL_UP)
        self.edge_at = ticks_ms()
        self.closed = not pin.value()
        # A button that is down at power-on is not a press.
        self.state = _SETTLED_CLOSED if self.closed else _SETTLED_OPEN
        pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _on_edge(self, pin: Pin) -> None:
        """A hard interrupt: it must not allocate."""
        buttons = self._buttons
        now = ticks_ms()
        closed = not pin.value()
        state = self.state
        # A contact that stayed one way for a while and is now the other way has really moved.
        moved = closed != self.closed and ticks_diff(now, self.edge_at) >= SETTLE_MS
        # Any edge on a settled open contact is a press, even if the tap is already over.
        if state == _SETTLED_OPEN or (state >= _OPENING and moved and closed):
            self.state = _CLOSING
            buttons.add_press(self.key)
        elif state != _OPENED_UNSEEN and (state != _CLOSING or (moved and not closed)):
            blind = not buttons.resting and ticks_diff(now, buttons.polled_at) >= _BLIND_MS
            self.state = _OPENED_UNSEEN if blind else _OPENING
        self.closed = closed
        self.edge_at = now
        buttons.unsettled |= 1 << self.key
        buttons.resting = False

    def settle(self, now: "Any") -> None:
        """Call with interrupts masked."""
        if self.state < _CLOSING or ticks_diff(now, self.edge_at) < SETTLE_MS:
            return
        if self.closed and self.state == _OPENED_UNSEEN:
            self._buttons.add_press(self.key)
        self.state = _SETTLED_CLOSED if self.closed else _SETTLED_OPEN
        self._buttons.unsettled &= ~(1 << self.key)


class Buttons:
    def __init__(self, pins: dict[str, int]) -> None:
        self.repeats = 0  # Of the key last returned.
        self.timing: Any = 0  # The microseconds of every press, folded together.
        # Shared with the interrupt handlers.
        self.resting = False  # From `may_rest` to the next edge or poll.
        self.polled_at = ticks_ms()
        self.unsettled = 0  # A bit for each key.
        self._queue = bytearray(_QUEUE_SIZE)
        self._added = self._taken = 0
        self._flip = 0
        # Only the latest key repeats, so pressing another silences one that is stuck.
        self._holding: _Contact | None = None
        self._held_from = self._repeat_at = ticks_ms()
        self._contacts = [_Contact(self, key, pins[name]) for key, name in enumerate(KEYS)]

    def set_flip(self, flipped: bool) -> None:
        self._flip = 1 if flipped else 0

    def held(self) -> list[str]:
        """The buttons that are down now, by their place on the board."""
        return [KEYS[contact.key] for contact in self._contacts if contact.closed]

    def pending(self) -> bool:
        self._poll()
        return self._added != self._taken or self._until_repeat(1) <= 0

    def next(self) -> "str | None":
        if not self.pending():
            return None
        now = ticks_ms()
        holding = self._holding
        if self._added != self._taken:
            key = self._queue[self._taken]
            self._taken = (self._taken + 1) % _QUEUE_SIZE
            self.repeats = 0
            self._holding = self._contacts[key] if key < _ARROWS or key == _BACK_KEY else None
            self._held_from = now
            self._repeat_at = ticks_add(now, HOME_AFTER_MS if key == _BACK_KEY else REPEAT_AFTER_MS)
        else:
            assert holding
            key = holding.key
            if key == _BACK_KEY or ticks_diff(now, self._held_from) >= STUCK_AFTER_MS:
                self._holding = None
            if key == _BACK_KEY:
                return "home"
            self.repeats += 1
            self._repeat_at = ticks_add(now, REPEAT_EVERY_MS)
        return KEYS[key ^ self._flip if key < _ARROWS else key]

    def may_rest(self, ms: int) -> int:
        """How much of `ms` can pass before a poll is needed. Call with interrupts masked."""
        self.resting = True
        if self._added != self._taken:
            return 0
        return self._until_repeat(min(ms, SETTLE_MS) if self.unsettled else ms)

    def add_press(self, key: int) -> None:
        """For contacts, in an interrupt or with interrupts masked."""
        self.timing = self.timing >> 1 ^ ticks_us()
        after = (self._added + 1) % _QUEUE_SIZE
        if after != self._taken:
            self._queue[self._added] = key
            self._added = after

    def _poll(self) -> None:
        self.resting = False
        self.polled_at = now = ticks_ms()
        if self.unsettled:
            mask = disable_irq()
            try:
                self._settle(now)
            finally:
                enable_irq(mask)

    def _settle(self, now: "Any") -> None:
        """Apart from `_poll`, as MicroPython puts a frame of over 11 words on the heap."""
        for contact in self._contacts:
            if self.unsettled >> contact.key & 1:
                contact.settle(now)

    def _until_repeat(self, limit: int) -> int:
        contact = self._holding
        if contact is None or contact.state != _SETTLED_CLOSED:
            return limit
        return min(limit, ticks_diff(self._repeat_at, ticks_ms()))
