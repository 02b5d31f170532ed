import pytest
from PIL import Image

from support.frames import headline, render
from umpire_host.errors import UserError
from umpire_host.screen import is_lit, read_text, save_png


def test_one_wrong_dot_is_not_read_as_the_letter():
    pixels = bytearray(render("BURNS"))
    pixels[9] ^= 0x08
    assert read_text(bytes(pixels))[0] == "B\ufffdRNS"


def test_half_a_headline_is_not_read_as_a_whole_one():
    assert "BURNS" not in read_text(render(headline("BURNS")[0]))


def test_the_picture_shows_every_dot(tmp_path):
    pixels = render("Königstiger", *headline("BURNS"))
    save_png(pixels, tmp_path / "screen.png")
    with Image.open(tmp_path / "screen.png") as file:
        assert (file.format, file.size) == ("PNG", (544, 288))
        grey = file.convert("L")
    for y in range(64):
        for x in range(128):
            assert (grey.getpixel((4 * x + 17, 4 * y + 17)) > 128) == is_lit(pixels, x, y)


def test_a_picture_that_cannot_be_saved_is_explained(tmp_path):
    with pytest.raises(UserError, match=r"screen\.png: cannot save.*folder that exists"):
        save_png(render(), tmp_path / "nowhere" / "screen.png")
