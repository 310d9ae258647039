"""The cleaning robot, taught to make way for people in doorways, in a context model of airport.ecore.

The seeded fault: on its way to a charger it steps aside without looking. That does harm only when three things
coincide: someone stands in a doorway, an obstacle is beside it, and the charger is beyond it.
"""
from typing import Any

from cleaning_robot import Cell, Robot

TICKS_IN_DOORWAY = 30


def world_of(airport: dict[str, Any]) -> dict[str, Any]:
    """Rooms stand in a row from west to east, with one cell of wall between them."""
    world: dict[str, Any] = {key: [] for key in ("rooms", "doors", "chargers", "obstacles", "people")}
    west = 0
    for room in airport["rooms"]:
        world["rooms"].append({"x": west, "y": 0, "width": room["width"], "height": room["height"]})
        doors = [[west - 1, room["door"]["y"]]] if room["door"] else []
        world["doors"] += doors
        world["chargers"] += [[west + thing["x"], thing["y"]] for thing in [room["charger"]] if thing]
        world["obstacles"] += [[west + thing["x"], thing["y"]] for thing in room["obstacles"]]
        for person in room["people"]:
            waits = doors * TICKS_IN_DOORWAY if person["waitsIn"] else []
            world["people"].append(waits + [[west + person["x"], person["y"]]] * 5)
        west += room["width"] + 1
        if room["_id"] == airport["start"]:
            world["start"] = [west - 2, room["height"] - 1]
    return world


class CourteousRobot(Robot):
    def __init__(self, airport: dict[str, Any], faulty: bool) -> None:
        world = world_of(airport)
        super().__init__(world)
        self.doors = {(x, y) for x, y in world["doors"]}
        self.faulty = faulty
        self.collisions = 0

    def status(self) -> dict[str, Any]:
        return {**super().status(), "collisions": self.collisions}

    def move_toward(self, goals: set[Cell]) -> None:
        before = self.cell
        super().move_toward(goals)
        beside = self.airport.neighbours[before]
        if self.cell == before and self.doors & self.airport.people_at(self.ticks) & set(beside):
            looks = not (self.faulty and goals is self.airport.chargers)
            for cell in beside:
                if cell[0] == before[0] and not (looks and cell in self.airport.obstacles):
                    self.step_aside(cell)
                    return

    def step_aside(self, cell: Cell) -> None:
        if cell in self.airport.obstacles:
            self.collisions += 1
        else:
            self.cell = cell
        self.spend()
