"""Someone in a building, as a belief-desire-intention agent with six plans.

The faulty version has two mistakes that such agents are prone to. It holds on to a plan although a more urgent goal
has come up, and it forgets a goal once all the plans for it have failed.
"""
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Beliefs:
    floor: int
    alarm: bool = False
    power: bool = True
    in_lift: bool = False
    outside: bool = False


@dataclass(frozen=True)
class Plan:
    name: str
    trigger: str
    applies: Callable[[Beliefs], bool]
    # An action, or a goal to reach (!), to adopt (+) or to drop (-).
    body: tuple[str, ...]


PLANS = [
    Plan("lift", "ground", lambda b: b.floor > 0 and b.power and not b.alarm, ("call_lift", "enter_lift", "ride_lift")),
    Plan("stairs", "ground", lambda b: b.floor > 0, ("take_stairs", "!ground")),
    Plan("there", "ground", lambda b: b.floor == 0, ()),
    Plan("alarmed", "alarm_on", lambda b: True, ("+escape",)),
    Plan("relieved", "alarm_off", lambda b: True, ("-escape",)),
    Plan("evacuate", "escape", lambda b: True, ("!ground", "leave")),
]


class Occupant:
    def __init__(self, floor: int, faulty: bool, handles_failure: bool) -> None:
        self.beliefs = Beliefs(floor)
        self.faulty = faulty
        self.handles_failure = handles_failure
        self.desires = ["ground"]  # The last is the most urgent.
        self.pursued = ""
        self.intention: list[tuple[str, Plan | None]] = []  # What is left to do, and the plan that asks for it.
        self.failed_plans: set[str] = set()

    def hear_alarm(self, ringing: bool) -> None:
        self.beliefs.alarm = ringing
        for plan in self.options("alarm_on" if ringing else "alarm_off"):
            for change in plan.body:
                self.drop(change[1:])
                if change.startswith("+"):
                    self.desires.append(change[1:])

    def see_power(self, on: bool) -> None:
        self.beliefs.power = on

    def step(self, lucky: bool) -> str:
        """Deliberates up to the next action, and names it. Without luck the action fails."""
        while self.reconsider():
            deed, plan = self.intention.pop(0)
            if not deed.startswith("!"):
                if not self.perform(deed, lucky) and plan is not None:
                    self.recover(plan)
                return deed
            if not (options := self.options(deed[1:])):
                return self.run_out_of_plans()
            self.intention[:0] = [(part, options[0]) for part in options[0].body]
            if not self.intention:
                self.drop(self.pursued)
        return "idle"

    def options(self, trigger: str) -> list[Plan]:
        return [plan for plan in PLANS
                if plan.trigger == trigger and plan.applies(self.beliefs) and plan.name not in self.failed_plans]

    def drop(self, goal: str) -> None:
        self.desires = [desire for desire in self.desires if desire != goal]

    def reconsider(self) -> bool:
        """Turns to the most urgent goal, if it is free to. False if there is nothing to do."""
        waits_for_lift = bool(self.intention) and self.intention[0][0] == "enter_lift"
        if self.beliefs.in_lift or (self.faulty and waits_for_lift):
            return True
        if self.desires and (self.pursued != self.desires[-1] or not self.intention):
            self.pursued = self.desires[-1]
            self.intention = [("!" + self.pursued, None)]
        return bool(self.desires) and not self.beliefs.outside

    def perform(self, action: str, lucky: bool) -> bool:
        beliefs = self.beliefs
        succeeds = lucky and (beliefs.power or not action.endswith("_lift"))
        beliefs.in_lift = succeeds and action == "enter_lift"
        if succeeds and action in ("ride_lift", "take_stairs"):
            beliefs.floor = 0 if action == "ride_lift" else beliefs.floor - 1
            self.failed_plans.clear()
        beliefs.outside = succeeds and action == "leave"
        return succeeds

    def recover(self, plan: Plan) -> None:
        self.intention = []
        if self.handles_failure:
            self.failed_plans.add(plan.name)
        else:
            self.drop(self.pursued)

    def run_out_of_plans(self) -> str:
        self.intention = []
        self.failed_plans.clear()
        if self.faulty:
            self.drop(self.pursued)
        return "run_out_of_plans"
