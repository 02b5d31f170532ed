"""Runs on MicroPython before the firmware, which has no hook of its own for loading dice."""

import builtins


def patch_entropy(patch):
    """Calls `patch(Entropy)` as the firmware builds that class."""
    build_class = builtins.__build_class__

    def watch(body, name, *bases):
        built = build_class(body, name, *bases)
        if name == "Entropy":
            builtins.__build_class__ = build_class
            patch(built)
        return built

    builtins.__build_class__ = watch


def load_dice(next_face):
    """`next_face()` gives 0 when none is loaded."""

    def patch(entropy):
        random_byte = entropy.byte

        def byte(self):
            face = next_face()
            return face - 1 if face else random_byte(self)

        entropy.byte = byte

    patch_entropy(patch)
