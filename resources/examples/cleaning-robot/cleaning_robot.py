"""A robot that collects waste in an airport, and the world that it moves in.

A world is plain data, in which a cell is [x, y] and all but `rooms` and `chargers` may be left out:

    rooms      [{"x", "y", "width", "height"}]: the floor. Cells between rooms are walls
    doors      cells that join rooms
    chargers, bins, waste, obstacles    cells
    people     for each person the cells that they walk along, over and over
    start      the robot's cell; by default the first charger
    reserve    the charge that it means to have left on reaching a charger

The robot has the floor plan and is told of waste. It sees obstacles and people only when they are next to it.
Its weakness is that it keeps the same reserve for the way to a charger, however little it has seen of that way.
"""
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

Cell = tuple[int, int]

FULL_BATTERY = 70
RESERVE = 18
CHARGE_PER_TICK = 35
LOAD = 3


def cells(places: Iterable[Sequence[int]]) -> list[Cell]:
    return [(x, y) for x, y in places]


class Airport:
    def __init__(self, world: dict[str, Any]) -> None:
        floor = {(room["x"] + x, room["y"] + y)
                 for room in world["rooms"] for x in range(room["width"]) for y in range(room["height"])}
        floor.update(cells(world.get("doors", [])))
        self.neighbours = {(x, y): [cell for cell in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)) if cell in floor]
                           for x, y in floor}
        self.chargers = set(cells(world["chargers"])) & floor
        self.bins = set(cells(world.get("bins", []))) & floor
        self.routes = [cells(route) for route in world.get("people", []) if route]
        self.obstacles: set[Cell] = set()
        self.waste: set[Cell] = set()

    def is_free(self, cell: Cell) -> bool:
        return cell in self.neighbours and not (cell in self.chargers or cell in self.bins or cell in self.obstacles)

    def people_at(self, tick: int) -> set[Cell]:
        return {route[tick % len(route)] for route in self.routes}


class Robot:
    def __init__(self, world: dict[str, Any]) -> None:
        self.airport = Airport(world)
        x, y = world.get("start") or world["chargers"][0]
        self.cell: Cell = (x, y)
        if self.cell not in self.airport.neighbours:
            raise ValueError(f"the robot starts at {self.cell}, which is in no room")
        self.battery = self.lowest_battery = FULL_BATTERY
        self.ticks = self.energy = self.carried = self.collected = 0
        self.reserve: int = world.get("reserve", RESERVE)
        self.returning = False
        self.seen: set[Cell] = set()
        self.maps: dict[frozenset[Cell], dict[Cell, int]] = {}
        for x, y in world.get("obstacles", []):
            self.put_obstacle(x, y)
        for x, y in world.get("waste", []):
            self.put_waste(x, y)

    def put_obstacle(self, x: int, y: int) -> None:
        if self.airport.is_free((x, y)) and (x, y) != self.cell:
            self.airport.obstacles.add((x, y))
            self.airport.waste.discard((x, y))

    def put_waste(self, x: int, y: int) -> None:
        if self.airport.is_free((x, y)):
            self.airport.waste.add((x, y))

    def work(self, ticks: int) -> dict[str, Any]:
        for _ in range(ticks):
            self.ticks += 1
            self.look()
            if self.battery > 0:
                self.act()
        return self.status()

    def status(self) -> dict[str, Any]:
        return {"at": list(self.cell), "battery": self.battery, "lowest_battery": self.lowest_battery,
                "energy": self.energy, "collected": self.collected, "waste_left": len(self.airport.waste)}

    def look(self) -> None:
        news = self.airport.obstacles.intersection(self.airport.neighbours[self.cell]) - self.seen
        if news:
            self.seen |= news
            self.maps.clear()

    def distances_to(self, goals: set[Cell]) -> dict[Cell, int]:
        """From each cell that, for all the robot knows, has a way to one of the goals."""
        key = frozenset(goals)
        if key not in self.maps:
            distances = self.maps[key] = dict.fromkeys(goals - self.seen, 0)
            queue = deque(distances)
            while queue:
                cell = queue.popleft()
                for beside in self.airport.neighbours[cell]:
                    if beside not in distances and beside not in self.seen:
                        distances[beside] = distances[cell] + 1
                        queue.append(beside)
        return self.maps[key]

    def act(self) -> None:
        airport = self.airport
        way_home = self.distances_to(airport.chargers).get(self.cell)
        if way_home is None:
            return  # Shut in: it waits for help, which takes no power.
        errands = airport.bins if self.carried >= LOAD else airport.waste
        self.returning = self.returning or self.battery <= way_home + self.reserve
        if self.returning or self.cell not in self.distances_to(errands):
            self.go_and_charge()
        elif self.cell not in errands:
            self.move_toward(errands)
        elif errands is airport.bins:
            self.carried = 0
        else:
            airport.waste.remove(self.cell)
            self.carried += 1
            self.collected += 1
            self.spend()

    def go_and_charge(self) -> None:
        if self.cell in self.airport.chargers:
            self.battery = min(FULL_BATTERY, self.battery + CHARGE_PER_TICK)
            self.returning = self.battery < FULL_BATTERY
        else:
            self.move_toward(self.airport.chargers)

    def move_toward(self, goals: set[Cell]) -> None:
        distances = self.distances_to(goals)
        people = self.airport.people_at(self.ticks)
        for beside in self.airport.neighbours[self.cell]:
            if distances.get(beside) == distances[self.cell] - 1 and beside not in people:
                self.cell = beside
                self.spend()
                return

    def spend(self) -> None:
        self.energy += 1
        self.battery -= 1
        self.lowest_battery = min(self.lowest_battery, self.battery)
