"""The Pico's littlefs, seen from outside as a dict of files."""

from posixpath import dirname, join

from littlefs import LittleFS, UserContext

START = 0xA0000
GEOMETRY = {
    "block_size": 4096,
    "block_count": 352,
    "read_size": 32,
    "prog_size": 256,
    "cache_size": 1024,
}


def _mount(image: bytes) -> LittleFS:
    context = UserContext(buffer=bytearray(image))
    return LittleFS(context, **GEOMETRY | {"block_count": len(image) // GEOMETRY["block_size"]})


def with_files(flash: bytes, files: dict[str, str | bytes]) -> bytes:
    """The flash with these files added. A blank file system is formatted first."""
    filesystem = _mount(flash[START:])
    for path, content in files.items():
        if dirname(path):
            filesystem.makedirs(dirname(path), exist_ok=True)
        with filesystem.open(path, "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
    return flash[:START] + filesystem.context.buffer


def read_files(flash: bytes) -> dict[str, bytes]:
    filesystem = _mount(flash[START:])
    files = {}
    for folder, _, names in filesystem.walk("/"):
        for name in names:
            with filesystem.open(join(folder, name), "rb") as file:
                files[join(folder, name).lstrip("/")] = file.read()
    return files
