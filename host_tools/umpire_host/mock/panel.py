"""An SSD1306 or SH1106 with 128x64 glass, driven by the bytes of its I2C transfers."""

WIDTH = 128
PAGES = 8

_HORIZONTAL, _VERTICAL, _PAGE = range(3)
_ONE_BYTE_FOLLOWS = 0x80  # The two flags of a control byte.
_DATA_FOLLOWS = 0x40
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))

# How many arguments each command takes. An SH1106 reads the arguments of the SSD1306's own
# commands as commands.
_SHARED = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_ARGUMENTS = {"sh1106": _SHARED, "ssd1306": _SHARED | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}}


class PanelModel:
    def __init__(self, kind: str = "ssd1306") -> None:
        self._arguments = _ARGUMENTS[kind]
        self._sh1106 = kind == "sh1106"
        self._columns = 132 if self._sh1106 else WIDTH
        self.bytes_written = 0
        self.reset()

    def reset(self) -> None:
        """As when power is applied: off, with noise in the display memory."""
        self.on = False
        self.contrast = 0x7F
        self._pump = self._sh1106
        self._memory = [bytearray(b"\x5a\xc3" * (self._columns // 2)) for _ in range(PAGES)]
        self._mode = _PAGE
        self._column = self._page = 0
        self._column_range = (0, self._columns - 1)
        self._page_range = (0, PAGES - 1)
        self._columns_remapped = self._rows_remapped = self._inverted = False
        self._command: list[int] = []

    @property
    def flipped(self) -> bool:
        """Modules are mounted so that the picture is upright with both axes remapped."""
        return not self._rows_remapped

    def write(self, data: bytes) -> None:
        """One transfer, without its address byte."""
        self.bytes_written += len(data)
        at = 0
        while at < len(data):
            control = data[at]
            end = at + 2 if control & _ONE_BYTE_FOLLOWS else len(data)
            take = self._take_data if control & _DATA_FOLLOWS else self._take_command
            for byte in data[at + 1 : end]:
                take(byte)
            at = end

    def pixels(self) -> bytes:
        """What the glass shows: 8 pages of 128 columns, the lowest bit on top."""
        if not (self.on and self._pump):
            return bytes(WIDTH * PAGES)
        margin = (self._columns - WIDTH) // 2
        pages = [page[margin : margin + WIDTH] for page in self._memory]
        if self.flipped:
            pages = [page.translate(_MIRRORED) for page in reversed(pages)]
        glass = b"".join(pages)
        return bytes(byte ^ 0xFF for byte in glass) if self._inverted else glass

    def _take_data(self, byte: int) -> None:
        if self._column < self._columns:
            # The column remap acts on writing, so it leaves what is already stored as it is.
            column = self._column if self._columns_remapped else self._columns - 1 - self._column
            self._memory[self._page][column] = byte
        if self._mode == _PAGE:
            self._column = self._column + 1 if self._sh1106 else (self._column + 1) % WIDTH
        elif self._mode == _HORIZONTAL:
            if self._next_column():
                self._next_page()
        elif self._next_page():
            self._next_column()

    def _next_column(self) -> bool:
        first, last = self._column_range
        wraps = self._column >= last
        self._column = first if wraps else self._column + 1
        return wraps

    def _next_page(self) -> bool:
        first, last = self._page_range
        wraps = self._page >= last
        self._page = first if wraps else self._page + 1
        return wraps

    def _take_command(self, byte: int) -> None:
        self._command.append(byte)
        if len(self._command) > self._arguments.get(self._command[0], 0):
            command, self._command = self._command, []
            self._obey(command)

    def _obey(self, command: list[int]) -> None:
        match command:
            case [0x20, mode]:
                self._mode = mode & 3
            case [0x21, first, last]:
                self._column_range = (first & 0x7F, last & 0x7F)
                self._column = first & 0x7F
            case [0x22, first, last]:
                self._page_range = (first & 7, last & 7)
                self._page = first & 7
            case [0x81, contrast]:
                self.contrast = contrast
            case [0x8D, setting]:
                self._pump = bool(setting & 4)
            case [0xAD, setting] if self._sh1106:
                self._pump = bool(setting & 1)
            case [0xA0 | 0xA1 as code]:
                self._columns_remapped = code == 0xA1
            case [0xA6 | 0xA7 as code]:
                self._inverted = code == 0xA7
            case [0xAE | 0xAF as code]:
                self.on = code == 0xAF
            case [0xC0 | 0xC8 as code]:
                self._rows_remapped = code == 0xC8
            # The datasheet defines the next three for page addressing only.
            case [code] if self._mode == _PAGE and code < 0x10:
                self._column = self._column & 0xF0 | code
            case [code] if self._mode == _PAGE and code < 0x20:
                self._column = self._column & 0x0F | (code & 0x0F) << 4
            case [code] if self._mode == _PAGE and 0xB0 <= code < 0xB8:
                self._page = code & 7
