"""Runs on the unix port: boots a flash image on the mock `machine`, under a test's control.

The firmware's own main loop runs. Orders are read when the virtual clock reaches the end of a
`run`, which is always while the firmware rests. See support/unix_port.py for the other end.
"""

import builtins
import gc
import json
import os
import random
import sys

import vfs
from loaded_dice import load_dice

BLOCK = 4096
ERASED = b"\xff" * BLOCK  # Made once: a real erase needs no heap.


class Flash:
    """A block device in a file, so that littlefs is real and the flash costs no heap."""

    def __init__(self, path):
        self._file = open(path, "r+b")  # noqa: SIM115

    def readblocks(self, block, buffer, offset):
        self._file.seek(block * BLOCK + offset)
        self._file.readinto(buffer)

    def writeblocks(self, block, buffer, offset):
        self._file.seek(block * BLOCK + offset)
        self._file.write(buffer)

    def ioctl(self, operation, block):
        if operation == 4:
            return self._file.seek(0, 2) // BLOCK
        if operation == 5:
            return BLOCK
        if operation == 6:
            self.writeblocks(block, ERASED, 0)
        return 0


class Link:
    """Takes orders, and is the panel on the mock's I2C bus."""

    def __init__(self, chip, orders, reports):
        self._chip = chip
        self._orders = open("/dev/fd/" + orders)  # noqa: SIM115
        self._reports = open("/dev/fd/" + reports, "wb")  # noqa: SIM115
        self._faces = []

    def write(self, data):
        self._report(b"P", data)

    def next_face(self):
        return self._faces.pop(0) if self._faces else 0

    def serve(self):
        answer = None
        while True:
            self._report(b"A", json.dumps(answer).encode())
            line = self._orders.readline()
            if not line:
                sys.exit()
            order, *arguments = json.loads(line)
            if order == "run":
                return self._chip.after(arguments[0], self.serve)
            answer = getattr(self, order)(*arguments)

    def drive(self, pin, level):
        self._chip.drive(pin, level)

    def load(self, *faces):
        self._faces += faces
        return self._faces

    def free_heap(self):
        gc.collect()
        return gc.mem_free()

    def _report(self, kind, data):
        self._reports.write(kind + len(data).to_bytes(2, "big") + data)


def oscillator(seed):
    random.seed(seed)
    while True:
        yield random.getrandbits(1)


def boot(image, orders, reports, seed, power):
    import mock_machine

    # Not by way of sys.modules, which MicroPython passes over when main.py empties sys.path.
    real_import = builtins.__import__
    builtins.__import__ = lambda name, *rest: (
        mock_machine if name in ("machine", "time") else real_import(name, *rest)
    )
    mock_machine.chip = chip = mock_machine.Chip(oscillator(int(seed)))
    chip.set_usb(power == "usb")
    chip.devices[0x3C] = link = Link(chip, orders, reports)
    chip.after(0, link.serve)
    load_dice(link.next_face)
    builtins.ptr8 = builtins.ptr32 = memoryview  # For a build without viper.

    flash = vfs.VfsLfs2(Flash(image), progsize=256)
    vfs.umount("/")
    vfs.mount(flash, "/")
    os.chdir("/")
    sys.path[:] = ["", "/lib"]
    gc.collect()
    __import__("main")


boot(*sys.argv[1:])
