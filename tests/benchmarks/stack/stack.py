"""The stack of the benchmarks."""


class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)
        return len(self.items)

    def pop(self):
        return self.items.pop()

    def peek(self):
        return self.items[-1]

    def clear(self):
        self.items.clear()
        return len(self.items)
