"""What a board must be like, worked out from the mission alone, with none of the generator."""

from collections import Counter

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

BOX = {
    # (squares, the sides of the rectangle round them): the most on any published board
    (2, 1, 2): 4,
    (3, 1, 3): 6,
    (4, 1, 4): 4,
    (5, 1, 5): 4,
    (3, 2, 2): 5,  # corner
    (4, 2, 3): 8,  # T-junction
    (5, 3, 3): 6,  # crossroads
    (10, 3, 4): 1,  # rooms with one, two and three doorways
    (11, 4, 4): 3,
    (12, 4, 5): 2,
}


def beside(point):
    x, y = point
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


class Survey:
    def __init__(self, mission):
        rows = mission["board"].splitlines()
        self.width, self.height = max(map(len, rows)), len(rows)
        self.floor = {
            (x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "#"
        }
        self.tiles = {}
        for point, letter in self.floor.items():
            self.tiles.setdefault(letter, set()).add(point)
        self.ways = {
            point: [near for near in beside(point) if near in self.floor] for point in self.floor
        }
        self.rooms = [squares for squares in self.tiles.values() if len(squares) > 9]
        self.ends = {point for point, ways in self.ways.items() if len(ways) == 1}
        self.joints = [
            (point, near)
            for point, ways in self.ways.items()
            for near in ways
            if self.floor[near] != self.floor[point]
        ]

    def shapes(self):
        found = Counter()
        for squares in self.tiles.values():
            xs, ys = zip(*squares, strict=True)
            found[len(squares), *sorted([max(xs) - min(xs) + 1, max(ys) - min(ys) + 1])] += 1
        return found

    def loops(self):
        return len(self.joints) // 2 - len(self.tiles) + 1

    def is_open_towards(self, point, near):
        """Whether it is the tip of an arm of its tile, and the arm points that way."""
        behind = (2 * point[0] - near[0], 2 * point[1] - near[1])
        return set(self.ways[point]) & self.tiles[self.floor[point]] == {behind}

    def corner_touches(self):
        floor = self.floor
        return [
            (x, y)
            for x, y in floor
            for dx in (-1, 1)
            if (x + dx, y + 1) in floor and (x + dx, y) not in floor and (x, y + 1) not in floor
        ]

    def steps_from(self, points):
        steps = {tuple(point): 0 for point in points}
        queue = list(steps)
        for point in queue:
            for near in self.ways[point]:
                if near not in steps:
                    steps[near] = steps[point] + 1
                    queue.append(near)
        return steps

    def bay(self, point):
        """The two squares off the board beyond an end."""
        (x, y), [(x_in, y_in)] = point, self.ways[point]
        return {(x + n * (x - x_in), y + n * (y - y_in)) for n in (1, 2)}

    def touches_floor(self, point):
        x, y = point
        return any((x + dx, y + dy) in self.floor for dx in (-1, 0, 1) for dy in (-1, 0, 1))
