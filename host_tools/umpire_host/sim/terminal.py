"""The interactive simulator: the keyboard is the buttons, and the terminal is the panel."""

import asyncio
import signal
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from prompt_toolkit.application import Application
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from umpire_host.build.layout import Pack
from umpire_host.errors import UserError
from umpire_host.sim.handheld import Handheld
from umpire_host.sim.view import lay_out
from umpire_host.sim.watch import Watch

if TYPE_CHECKING:
    from prompt_toolkit.formatted_text import StyleAndTextTuples

_ARROWS = ("up", "down", "left", "right")
# A terminal does not say when a key is released, so holding a button has keys of its own.
_SCRIPTS = {
    **{arrow: arrow for arrow in _ARROWS},
    **{f"s-{arrow}": f"{arrow}:1500" for arrow in _ARROWS},
    **dict.fromkeys(("enter", "c-j"), "ok"),
    **dict.fromkeys(("escape", "backspace"), "back"),
    **dict.fromkeys(("space", "r", "R"), "roll"),
    **dict.fromkeys(("home", "h", "H"), "home"),
}
_TICK_S = 0.1
_LONGEST_TICK_MS = 1000  # The device's clock stands still while the computer is suspended.
_DARK = "The screen is off. Any button wakes it."


class Terminal:
    def __init__(
        self, handheld: Handheld, watch: Watch, load: Callable[[], Sequence[Pack]]
    ) -> None:
        self._handheld = handheld
        self._watch = watch
        self._load = load
        self._as_text = False
        self._pack_problem = ""  # Stays until the pack is mended.
        self._notice = ""  # Stays until the next button.
        self._actions: asyncio.Queue[Callable[[], object]] = asyncio.Queue()
        self._screen: Application[None] = Application(
            Layout(Window(FormattedTextControl(self._draw), always_hide_cursor=True)),
            key_bindings=self._bindings(),
            full_screen=True,
        )
        self._screen.ttimeoutlen = 0.05  # How long Esc might still be the start of an arrow.

    def run(self) -> None:
        """Until the user quits. The terminal is restored however it ends."""
        with suppress(EOFError):  # The terminal was closed.
            asyncio.run(self._run())

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()
        for ending in signal.Signals:
            if ending.name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
                signal.signal(
                    ending,
                    lambda *_: loop.call_soon_threadsafe(self._actions.put_nowait, self._quit),
                )
        await self._screen.run_async(pre_run=self._start)

    def _start(self) -> None:
        self._screen.create_background_task(self._play())

    def _bindings(self) -> KeyBindings:
        actions: dict[str, Callable[[], object]] = {
            **{key: partial(self._press, script) for key, script in _SCRIPTS.items()},
            **dict.fromkeys(("t", "T"), self._toggle_text),
            **dict.fromkeys(("p", "P"), self._power_cycle),
            **dict.fromkeys(("q", "Q", "c-c", "c-d", "<sigint>"), self._quit),
        }
        bindings = KeyBindings()
        for key, action in actions.items():
            bindings.add(key, eager=True)(partial(self._queue, action))
        return bindings

    def _queue(self, action: Callable[[], object], _event: object) -> None:
        self._actions.put_nowait(action)

    async def _play(self) -> None:
        """Runs the firmware, in this task alone, so that any exception ends the session."""
        try:
            ticked = time.monotonic()
            while not self._screen.is_done:
                with suppress(TimeoutError):
                    action = await asyncio.wait_for(self._actions.get(), _TICK_S)
                    action()
                elapsed = time.monotonic() - ticked
                if elapsed >= _TICK_S:
                    ticked += elapsed
                    self._handheld.wait(min(round(elapsed * 1000), _LONGEST_TICK_MS))
                    if self._watch.saved():
                        self._reload()
                self._screen.invalidate()
        except Exception as error:
            if self._screen.is_done:
                raise
            self._screen.exit(exception=error)

    def _press(self, script: str) -> None:
        self._notice = ""
        try:
            self._handheld.press(script)
        except UserError as error:
            self._notice = str(error)

    def _toggle_text(self) -> None:
        self._as_text = not self._as_text

    def _power_cycle(self) -> None:
        self._handheld.power_cycle()
        self._notice = "Switched off and on."

    def _quit(self) -> None:
        self._screen.exit()

    def _reload(self) -> None:
        try:
            packs = self._load()
        except UserError as error:
            self._notice, self._pack_problem = "", f"Not reloaded: {error}"
        else:
            self._handheld.update(packs)
            self._notice, self._pack_problem = "Reloaded the packs.", ""

    def _draw(self) -> "StyleAndTextTuples":
        pixels = self._handheld.pixels()
        news = self._notice or self._pack_problem
        message = news if any(pixels) else f"{_DARK}\n{news}"
        rows, columns = self._screen.output.get_size()
        return [*lay_out(pixels, self._as_text, message, columns, rows)]
