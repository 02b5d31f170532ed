"""The computer at the other end of the USB cable."""

from rp2040py.usb.cdc import USBCDC

from support.chip.processor import Processor

# Buffer control words of endpoint 2, which MicroPython uses for serial data.
TO_HOST = 0x90
TO_DEVICE = 0x94
AVAILABLE = 1 << 10
PACKET = 64


class UsbHost:
    """Completes a transfer only when there is data or a reader, as a real host does.

    rp2040py's own host always reads, and sends empty packets that keep the processor awake.
    """

    def __init__(self):
        self.received = bytearray()
        self.on_data = None
        self.connected = False
        self._reading = True
        self._outgoing = bytearray()
        self._armed = {}
        self._enabled = False

    @property
    def reading(self) -> bool:
        """Set False for a port that is open but unread."""
        return self._reading

    @reading.setter
    def reading(self, reading: bool) -> None:
        self._reading = reading
        self._transfer()

    def send(self, data: bytes) -> None:
        self._outgoing += data
        self._transfer()

    def set_open(self, is_open: bool) -> None:
        """A program opens or closes the port, which the device sees as DTR."""
        self._cdc.set_control_lines(dtr=is_open, rts=is_open)

    def attach(self, processor: Processor, plugged: bool) -> None:
        self._controller = controller = processor.rp2040.usb_ctrl
        self._cdc = USBCDC(controller)
        self._cdc.on_serial_data = self._on_data
        self._cdc.on_device_connected = self._on_connected
        self._complete = controller.dpram_updated
        controller.dpram_updated = self._on_buffer_control
        controller.on_usb_enabled = self._on_enabled
        self._armed = {}
        self._enabled = self.connected = False
        self._plugged = plugged

    def set_plugged(self, plugged: bool) -> None:
        if plugged != self._plugged and self._enabled:
            self.connected = False
            self._armed = {}
            self._cdc._on_controller_reset()
            # rp2040py has no disconnection. A bus reset with nothing after it has the same effect:
            # the device forgets its configuration.
            self._controller.on_reset_received = self._enumerate if plugged else None
            self._controller.reset_device()
        self._plugged = plugged

    def _on_enabled(self) -> None:
        self._enabled = True
        self._enumerate = self._controller.on_reset_received
        if self._plugged:
            self._controller.reset_device()

    def _on_connected(self) -> None:
        self.connected = True
        self._transfer()

    def _on_data(self, data: bytes) -> None:
        self.received += data
        if self.on_data:
            self.on_data(bytes(data))

    def _on_buffer_control(self, offset: int, value: int) -> None:
        if offset in (TO_HOST, TO_DEVICE) and value & AVAILABLE:
            self._armed[offset] = value
            self._transfer()
        else:
            self._complete(offset, value)

    def _transfer(self) -> None:
        if not self.connected:
            return
        if self._reading and TO_HOST in self._armed:
            self._complete(TO_HOST, self._armed.pop(TO_HOST))
        if self._outgoing and TO_DEVICE in self._armed:
            for byte in self._outgoing[:PACKET]:
                self._cdc.send_serial_byte(byte)
            del self._outgoing[:PACKET]
            self._complete(TO_DEVICE, self._armed.pop(TO_DEVICE))
