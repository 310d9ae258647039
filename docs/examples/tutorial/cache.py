"""A cache that forgets what was used least recently. It has two faults, for the tutorial to find."""

CAPACITY = 3


class Cache:
    def __init__(self) -> None:
        self._values: dict[str, int] = {}
        self._order: list[str] = []

    def put(self, key: str, value: int) -> None:
        if key not in self._values:
            if len(self._values) == CAPACITY:
                del self._values[self._order.pop(0)]
            self._order.append(key)
        self._values[key] = value

    def get(self, key: str) -> int | None:
        if key in self._values:
            self._order.remove(key)
            self._order.append(key)
        return self._values.get(key)

    def discard(self, key: str) -> None:
        self._values.pop(key, None)
