"""Tests a stack of eight with Hypothesis's default settings for two CPU seconds, and prints its steps a second."""
import os
import time

from hypothesis import HealthCheck, settings, strategies
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test
from stack import Stack

START = time.process_time()


class Machine(RuleBasedStateMachine):
    steps = 0

    def __init__(self):
        super().__init__()
        self.stack, self.model = Stack(), []

    def expect(self, holds):
        assert holds
        Machine.steps += 1
        if (seconds := time.process_time() - START) > 2:
            print(Machine.steps / seconds, flush=True)
            os._exit(0)

    @precondition(lambda self: len(self.model) < 8)
    @rule(item=strategies.integers(-9, 9))
    def push(self, item):
        self.model.append(item)
        self.expect(self.stack.push(item) == len(self.model))

    @precondition(lambda self: self.model)
    @rule()
    def pop(self):
        self.expect(self.stack.pop() == self.model.pop())

    @precondition(lambda self: self.model)
    @rule()
    def peek(self):
        self.expect(self.stack.peek() == self.model[-1])

    @rule()
    def clear(self):
        self.model.clear()
        self.expect(self.stack.clear() == 0)

    @precondition(lambda self: not self.model)
    @rule()
    def pop_empty(self):
        try:
            self.stack.pop()
        except IndexError:
            return self.expect(True)
        self.expect(False)


while True:
    run_state_machine_as_test(Machine, settings=settings(database=None, suppress_health_check=list(HealthCheck)))
