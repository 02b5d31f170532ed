"""The simulator's handheld with real littlefs for its flash, and any oscillator from power-on."""

from unittest.mock import patch

from support.flash import Flash
from umpire_host.mock import pico
from umpire_host.sim.handheld import Handheld

SMALL_BLOCKS = 96  # Far fewer than a Pico has, so that images are quick to copy.


class LittlefsHandheld(Handheld):
    """`root` only stages the packs and the manifest, which are copied to `flash` if they differ."""

    def __init__(self, root, packs, seed=1, flash=None, oscillator=None):
        self.flash = flash or Flash(blocks=SMALL_BLOCKS)
        self._oscillator = oscillator or pico.fair
        super().__init__(root, packs, seed)

    def press_and_cut(self, key, after_ms):
        """Unlike `power_cycle`, this gives the firmware no turn that it did not ask for."""
        images = []
        self.pico.chip.after(after_ms, lambda: images.append(self.flash.image))
        self.pico.down(key)
        self.wait(after_ms + 1)
        self.flash = Flash(images[0])
        self.power_cycle(after_ms=0)

    def _install(self):
        present = self.flash.files.names("")
        manifest = (self.root / "manifest.json").read_bytes()
        if "manifest.json" in present:
            with self.flash.files.open("manifest.json") as file:
                if file.read() == manifest:
                    return
        for path in self.root.glob("packs/*"):
            self.flash.put(f"packs/{path.name}", path.read_bytes())
        self.flash.put("manifest.json", manifest)

    def _switch_on(self):
        self.flash.power_cycle()
        self._install()
        files = self.flash.files
        with patch.multiple(pico, Files=lambda _root: files, fair=self._oscillator):
            super()._switch_on()
