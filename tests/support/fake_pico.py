"""A Pico's raw REPL, faked: the code that it is sent runs on CPython, over real littlefs."""

import builtins
import io
import zlib
from types import SimpleNamespace

from littlefs import LFSStat

from support.flash import BLOCK, Flash, PowerCut
from umpire_host.usb.link import DeviceError, LinkLost


class FakePico:
    """Stands in for `Link`. `before_command(code)` may raise, or return other code to run."""

    port = "fake"

    def __init__(self, flash: Flash | None = None):
        self.flash = flash or Flash()
        self.name = "micropython"
        self.version = (1, 29, 0, "")
        self.mpy = 4870  # As the emulated Pico gives it.
        self.machine = "Raspberry Pi Pico with RP2040"
        self.before_command = lambda code: None
        self.commands: list[str] = []
        self.running = True

    def interrupt(self):
        self.flash.soft_reset()
        self.commands = []
        self.running = False
        self._output = io.StringIO()
        self._globals = {"__builtins__": vars(builtins) | self._builtins()}

    def run(self, code, seconds=0):
        self.commands.append(code)
        self._output = io.StringIO()
        try:
            exec(self.before_command(code) or code, self._globals)
        except PowerCut:
            raise LinkLost("fake: the device stopped answering.") from None
        except (OSError, zlib.error) as error:
            raise DeviceError(f"fake: the Pico reported {error!r}.") from None
        return self._output.getvalue()

    def restart(self):
        self.running = True

    def close(self):
        pass

    def _builtins(self):
        files = self.flash.files

        def stat(path):
            found = files.call(files.littlefs.stat, "/" + path)
            return (0x4000 if found.type == LFSStat.TYPE_DIR else 0x8000, 0, 0, 0, 0, 0, found.size)

        def inflate(stream):
            return io.BytesIO(zlib.decompress(stream.read()))

        implementation = SimpleNamespace(name=self.name, version=self.version, _mpy=self.mpy)
        modules = {
            "sys": SimpleNamespace(implementation=implementation),
            "deflate": SimpleNamespace(DeflateIO=inflate),
            "os": SimpleNamespace(
                uname=lambda: SimpleNamespace(machine=self.machine),
                stat=stat,
                statvfs=lambda _: (BLOCK, BLOCK, 0, 0, files.free() // BLOCK),
                listdir=files.names,
                mkdir=files.make_folder,
                rename=files.rename,
                remove=files.remove,
            ),
        }
        return {
            "__import__": lambda name, *_: modules.get(name) or __import__(name),
            "open": files.open,
            "print": lambda *words: print(*words, file=self._output),
        }
