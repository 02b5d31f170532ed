"""A pseudo-terminal for an emulated Pico, so that real mpremote can talk to it."""

import os
import select
import threading
import time
import tty
from contextlib import contextmanager, suppress

SLICE_MS = 1


@contextmanager
def serial_port(pico):
    """Yields the port's path, and runs the Pico in a thread until the block ends.

    The port outlives a reset of the device. After a power cut it stays open and silent.
    """
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    os.set_blocking(ours, False)
    to_host = bytearray()
    done = threading.Event()
    failures = []

    def serve():
        try:
            while not done.is_set():
                started = time.monotonic()
                with pico.lock:
                    with suppress(BlockingIOError):
                        pico.usb.send(os.read(ours, 4096))
                    pico.run(SLICE_MS)
                    with suppress(BlockingIOError):
                        del to_host[: os.write(ours, to_host)]
                # An idle device keeps to real time, and leaves the processor to the host's tools.
                select.select([ours], [], [], max(0, started + SLICE_MS / 1000 - time.monotonic()))
        except Exception as failure:
            failures.append(failure)

    pico.usb.on_data = to_host.extend
    thread = threading.Thread(target=serve, daemon=True)
    thread.start()
    try:
        yield os.ttyname(theirs)
    finally:
        done.set()
        thread.join()
        pico.usb.on_data = None
        os.close(ours)
        os.close(theirs)
        if failures:
            raise failures[0]
