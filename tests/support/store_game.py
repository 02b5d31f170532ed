"""A scripted game for the store's tests. Runs on CPython and MicroPython."""

from umpire.game.store.log import Log


def event(index, size=None):
    """`size` bytes of JSON: by default 150 to 250, differing from one event to the next."""
    size = size or 150 + index * 37 % 101
    head = f'{{"n":{index},"table":"burning-vehicle","dice":[6,3],"mods":[[1,2],[3,1]],"text":""}}'
    text = (f"ruling {index} " * size)[: max(0, size - len(head))]
    return {
        "n": index,
        "table": "burning-vehicle",
        "dice": [6, 3],
        "mods": [[1, 2], [3, 1]],
        "text": text,
    }


def status(count, size=300):
    return {"count": count, "notes": "x" * (size - 24)}


def save_all(log, status_size=300):
    while log.save(lambda: status(log.count, status_size)):
        pass


def play(files, count, number=1, status_size=300, event_size=None):
    """Add `count` events to a game, saving each on its own."""
    log = Log(files, number)
    save_all(log, status_size)
    for _ in range(count):
        log.append(event(log.count, event_size))
        save_all(log, status_size)
    return log
