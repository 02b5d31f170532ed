"""Runs on MicroPython before the firmware, which has no hook of its own for loading dice."""

import builtins


def load_dice(next_face):
    """Wraps `Entropy.byte` as its class is built. `next_face()` gives 0 when none is loaded."""
    build_class = builtins.__build_class__

    def watch(body, name, *bases):
        built = build_class(body, name, *bases)
        if name == "Entropy":
            builtins.__build_class__ = build_class
            random_byte = built.byte

            def byte(self):
                face = next_face()
                return face - 1 if face else random_byte(self)

            built.byte = byte
        return built

    builtins.__build_class__ = watch
