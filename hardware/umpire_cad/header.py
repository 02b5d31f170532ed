"""The Pico's 40-pin header. Pin 1 is beside the USB socket, and the numbers go anticlockwise."""

GROUND = (3, 8, 13, 18, 23, 28, 38)
OUT_3V3 = 36
VSYS = 39

_GPIO_ORDER = [pin for pin in range(1, 30) if pin not in GROUND]
GPIO = dict(enumerate(_GPIO_ORDER)) | {26: 31, 27: 32, 28: 34}
