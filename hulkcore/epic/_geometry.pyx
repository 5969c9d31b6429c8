"""The table's geometry, in whole hundredths of a centimetre and whole degrees.

No result depends on floating point, so a record replays alike everywhere. Coordinates must be
within `LIMIT` of the origin, which keeps every product inside 64 bits.
"""

cimport cython
from cpython.mem cimport PyMem_Free, PyMem_Realloc
from libc.math cimport sqrt
from libc.stdint cimport int64_t as i64
from libc.string cimport memcpy


cpdef enum:
    LIMIT = 200000
    CONTACT = 5  # the widest gap that counts as touching
    SLACK = 2  # an overlap that is only rounding

    # What a body is, and whose.
    STAND = 1
    HULL = 2
    TITAN = 4
    SCREEN = 8
    FIRST_SIDE = 16
    SECOND_SIDE = 32

    UNSEEN = 0
    IN_COVER = 1
    IN_THE_OPEN = 2


cdef enum:
    ONE = 1 << 24  # of a sine
    FINE = 256  # the parts of a unit in which a divisor is measured
    MOST_BOXES = 8
    RAYS_EACH_SIDE = 2


cdef struct Line:
    i64 x0, y0, x1, y1


cdef struct Body:
    i64 x, y, radius, height
    int kind


cdef struct Block:
    Line bounds
    Line boxes[MOST_BOXES]
    int count
    i64 height


cdef i64[720] SINES  # by half degrees


cdef _tabulate_sines():
    """Taylor's series in whole numbers, since a C library's sine may differ in its last bit."""
    scale = int("1" + "0" * 30)
    pi = int("3141592653589793238462643383280")
    for half in range(181):
        angle = term = total = pi * half // 360
        for power in range(3, 31, 2):
            term = -term * angle * angle // (scale * scale * power * (power - 1))
            total += term
        SINES[half] = SINES[360 - half] = (total * ONE + scale // 2) // scale
    for half in range(360):
        SINES[360 + half] = -SINES[half]


_tabulate_sines()


cdef inline i64 sine(i64 degrees) noexcept:
    return SINES[2 * (degrees % 360)]


cdef inline i64 divided(i64 number, i64 divisor) noexcept:
    """To the nearest, and alike on both sides of zero."""
    if number < 0:
        return -((divisor - 2 * number) // (2 * divisor))
    return (2 * number + divisor) // (2 * divisor)


cdef inline i64 root(i64 square) noexcept:
    """To the nearest. The floating-point root is only a first guess."""
    cdef i64 guess = <i64>sqrt(<double>square)
    while guess * guess > square:
        guess -= 1
    while (guess + 1) * (guess + 1) <= square:
        guess += 1
    return guess + (square - guess * guess > guess)


cdef inline i64 length(i64 dx, i64 dy) noexcept:
    return root(dx * dx + dy * dy)


cdef inline i64 clamped(i64 value, i64 low, i64 high) noexcept:
    return min(max(value, low), high)


cdef i64 line_to_point(Line line, i64 x, i64 y) noexcept:
    cdef i64 dx = line.x1 - line.x0, dy = line.y1 - line.y0
    cdef i64 px = x - line.x0, py = y - line.y0
    cdef i64 along = px * dx + py * dy
    if along <= 0:
        return length(px, py)
    if along >= dx * dx + dy * dy:
        return length(x - line.x1, y - line.y1)
    cdef i64 across = px * dy - py * dx
    return divided(max(across, -across) * FINE, length(dx * FINE, dy * FINE))


cdef inline i64 box_to_point(Line box, i64 x, i64 y) noexcept:
    return length(x - clamped(x, box.x0, box.x1), y - clamped(y, box.y0, box.y1))


cdef inline bint is_apart(Line line, Line box, i64 margin) noexcept:
    """A quick test, by the line's own bounding box."""
    return (
        max(line.x0, line.x1) + margin < box.x0
        or min(line.x0, line.x1) - margin > box.x1
        or max(line.y0, line.y1) + margin < box.y0
        or min(line.y0, line.y1) - margin > box.y1
    )


cdef bint crosses(Line line, Line box) noexcept:
    if is_apart(line, box, 0):
        return False
    cdef i64 dx = line.x1 - line.x0, dy = line.y1 - line.y0
    cdef i64 west = (box.x0 - line.x0) * dy, east = (box.x1 - line.x0) * dy
    cdef i64 north = (box.y0 - line.y0) * dx, south = (box.y1 - line.y0) * dx
    return min(west, east) <= max(north, south) and max(west, east) >= min(north, south)


cdef i64 line_to_box(Line line, Line box) noexcept:
    if crosses(line, box):
        return 0
    return min(
        box_to_point(box, line.x0, line.y0),
        box_to_point(box, line.x1, line.y1),
        line_to_point(line, box.x0, box.y0),
        line_to_point(line, box.x1, box.y0),
        line_to_point(line, box.x0, box.y1),
        line_to_point(line, box.x1, box.y1),
    )


cdef (i64, i64) nearest_of(Block* block, i64 x, i64 y) noexcept:
    cdef int index, best = 0
    for index in range(1, block.count):
        if box_to_point(block.boxes[index], x, y) < box_to_point(block.boxes[best], x, y):
            best = index
    cdef Line box = block.boxes[best]
    return clamped(x, box.x0, box.x1), clamped(y, box.y0, box.y1)


cdef i64 block_to_point(Block* block, i64 x, i64 y) noexcept:
    cdef i64 px, py
    px, py = nearest_of(block, x, y)
    return length(px - x, py - y)


cdef bint crosses_block(Line line, Block* block) noexcept:
    cdef int index
    if crosses(line, block.bounds):
        for index in range(block.count):
            if crosses(line, block.boxes[index]):
                return True
    return False


cdef inline bint touches(Body body, Block* block) noexcept:
    return block_to_point(block, body.x, body.y) <= body.radius + CONTACT


cdef inline Line bounds_of(Body* body) noexcept:
    return Line(
        body.x - body.radius, body.y - body.radius, body.x + body.radius, body.y + body.radius
    )


def distance(i64 x0, i64 y0, i64 x1, i64 y1):
    return length(x1 - x0, y1 - y0)


cpdef int bearing(i64 dx, i64 dy) noexcept:
    """The nearest whole degree, clockwise from north."""
    cdef i64 east = max(dx, -dx), north = max(dy, -dy)
    cdef int low = 0, high = 90, middle
    while low < high:
        middle = (low + high) // 2
        if east * SINES[2 * middle + 181] > north * SINES[2 * middle + 1]:
            low = middle + 1
        else:
            high = middle
    if dy > 0:
        low = 180 - low
    return (360 - low) % 360 if dx < 0 else low


def ahead(i64 x, i64 y, i64 facing, i64 far):
    return x + divided(far * sine(facing), ONE), y - divided(far * sine(facing + 90), ONE)


def along(i64 x0, i64 y0, i64 x1, i64 y1, i64 far):
    """The point so far from the first, on the line through the second."""
    cdef i64 dx = x1 - x0, dy = y1 - y0
    cdef i64 whole = length(dx * FINE, dy * FINE)
    if whole == 0:
        return x0, y0
    return x0 + divided(dx * far * FINE, whole), y0 + divided(dy * far * FINE, whole)


cpdef bint in_arc(i64 dx, i64 dy, i64 radius, i64 facing, i64 arc) noexcept:
    """Whether any of a circle, at this offset from the apex, is in an arc of so many degrees."""
    if arc >= 360 or dx * dx + dy * dy <= radius * radius:
        return True
    cdef i64 forward = divided(dx * sine(facing) - dy * sine(facing + 90), ONE // FINE)
    cdef i64 aside = divided(dx * sine(facing + 90) + dy * sine(facing), ONE // FINE)
    aside = max(aside, -aside)
    cdef i64 edge_sine = SINES[arc], edge_cosine = SINES[arc + 180]
    cdef i64 outside = aside * edge_cosine - forward * edge_sine
    if outside <= 0:
        return True
    return outside <= radius * FINE * ONE and aside * edge_sine + forward * edge_cosine >= 0


def first_within(i64 x0, i64 y0, i64 x1, i64 y1, i64 x, i64 y, i64 radius):
    """How far along the line it first comes within the radius of a point. None if it never does."""
    cdef i64 dx = x1 - x0, dy = y1 - y0, px = x - x0, py = y - y0
    if length(px, py) <= radius:
        return 0
    if line_to_point(Line(x0, y0, x1, y1), x, y) > radius:
        return None
    cdef i64 whole = length(dx * FINE, dy * FINE)
    cdef i64 forward = divided((px * dx + py * dy) * FINE * FINE, whole)
    cdef i64 aside = divided((px * dy - py * dx) * FINE * FINE, whole)
    cdef i64 back = root(max(radius * radius * FINE * FINE - aside * aside, 0))
    return clamped(divided(forward - back, FINE), 0, length(dx, dy))


cdef void* resized(void* memory, size_t size) except NULL:
    cdef void* grown = PyMem_Realloc(memory, size + 1)
    if grown == NULL:
        raise MemoryError
    return grown


@cython.final
@cython.auto_pickle(False)
cdef class Scene:
    """Round bodies, and buildings made of boxes, each under a name.

    Copies share their tables of names, which are replaced and never changed.
    """

    cdef Body* bodies
    cdef Block* blocks
    cdef int body_count, block_count
    cdef dict body_slots, block_slots
    cdef tuple body_names, block_names

    def __cinit__(self):
        self.body_slots, self.block_slots = {}, {}
        self.body_names = self.block_names = ()

    def __dealloc__(self):
        PyMem_Free(self.bodies)
        PyMem_Free(self.blocks)

    def copy(self):
        cdef Scene twin = Scene.__new__(Scene)
        if self.body_count:
            twin.bodies = <Body*>resized(NULL, self.body_count * sizeof(Body))
            memcpy(twin.bodies, self.bodies, self.body_count * sizeof(Body))
        if self.block_count:
            twin.blocks = <Block*>resized(NULL, self.block_count * sizeof(Block))
            memcpy(twin.blocks, self.blocks, self.block_count * sizeof(Block))
        twin.body_count, twin.block_count = self.body_count, self.block_count
        twin.body_slots, twin.block_slots = self.body_slots, self.block_slots
        twin.body_names, twin.block_names = self.body_names, self.block_names
        return twin

    def put(self, str name, i64 x, i64 y, i64 radius, i64 height, int kind):
        if name not in self.body_slots:
            self.bodies = <Body*>resized(self.bodies, (self.body_count + 1) * sizeof(Body))
            self.body_slots = self.body_slots | {name: self.body_count}
            self.body_names += (name,)
            self.body_count += 1
        self.bodies[<int>self.body_slots[name]] = Body(x, y, radius, height, kind)

    def remove(self, str name):
        if name in self.body_slots:
            self.bodies[<int>self.body_slots[name]].kind = 0

    def build(self, str name, boxes, i64 height):
        """Each box is its west, north, east and south sides. They must not overlap."""
        cdef Block block
        cdef Line box
        if not 0 < len(boxes) <= MOST_BOXES:
            raise ValueError(f"a building has 1 to {MOST_BOXES} boxes")
        block.count, block.height = 0, height
        block.bounds = Line(LIMIT, LIMIT, -LIMIT, -LIMIT)
        for sides in tuple(boxes)[:MOST_BOXES]:
            box.x0, box.y0, box.x1, box.y1 = sides
            block.boxes[block.count] = box
            block.count += 1
            block.bounds = Line(
                min(block.bounds.x0, box.x0),
                min(block.bounds.y0, box.y0),
                max(block.bounds.x1, box.x1),
                max(block.bounds.y1, box.y1),
            )
        if name not in self.block_slots:
            self.blocks = <Block*>resized(self.blocks, (self.block_count + 1) * sizeof(Block))
            self.block_slots = self.block_slots | {name: self.block_count}
            self.block_names += (name,)
            self.block_count += 1
        self.blocks[<int>self.block_slots[name]] = block

    def near(self, i64 x, i64 y, i64 far, int kinds, int side=0):
        """The bodies whose edge is within `far` of a point: nearest first, and then by name."""
        cdef list found = []
        cdef Body* body
        cdef i64 gap
        cdef int slot
        for slot in range(self.body_count):
            body = &self.bodies[slot]
            if not body.kind & kinds or (side and not body.kind & side):
                continue
            if is_apart(Line(x, y, x, y), bounds_of(body), max(far, 0)):
                continue
            gap = length(body.x - x, body.y - y) - body.radius
            if gap <= far:
                found.append((gap, self.body_names[slot]))
        found.sort()
        return [pair[1] for pair in found]

    def swept(self, i64 x0, i64 y0, i64 x1, i64 y1, i64 radius):
        """The bodies that a circle runs into. It may leave one that it overlaps at the start."""
        cdef Line line = Line(x0, y0, x1, y1)
        cdef list found = []
        cdef Body* body
        cdef i64 nearest
        cdef int slot
        for slot in range(self.body_count):
            body = &self.bodies[slot]
            if not body.kind or is_apart(line, bounds_of(body), radius):
                continue
            nearest = line_to_point(line, body.x, body.y)
            if nearest < min(radius + body.radius - SLACK, length(body.x - x0, body.y - y0)):
                found.append(self.body_names[slot])
        found.sort()
        return found

    def walls(self, i64 x0, i64 y0, i64 x1, i64 y1, i64 radius):
        """The buildings that a circle overlaps anywhere along a line."""
        cdef Line line = Line(x0, y0, x1, y1)
        cdef list found = []
        cdef Block* block
        cdef int slot, index
        for slot in range(self.block_count):
            block = &self.blocks[slot]
            if is_apart(line, block.bounds, radius):
                continue
            for index in range(block.count):
                if line_to_box(line, block.boxes[index]) < radius - SLACK:
                    found.append(self.block_names[slot])
                    break
        return found

    def buildings_near(self, i64 x, i64 y, i64 far):
        cdef list found = []
        cdef int slot
        for slot in range(self.block_count):
            if is_apart(Line(x, y, x, y), self.blocks[slot].bounds, far):
                continue
            if block_to_point(&self.blocks[slot], x, y) <= far:
                found.append(self.block_names[slot])
        return found

    def nearest_point(self, str building, i64 x, i64 y):
        return nearest_of(&self.blocks[<int>self.block_slots[building]], x, y)

    def distance_to(self, str building, i64 x, i64 y):
        return block_to_point(&self.blocks[<int>self.block_slots[building]], x, y)

    def length_inside(self, str building, i64 x0, i64 y0, i64 x1, i64 y1):
        """A box includes its west and north sides only, so that a seam is not counted twice."""
        cdef Block* block = &self.blocks[<int>self.block_slots[building]]
        cdef i64 dx = x1 - x0, dy = y1 - y0, whole = length(dx, dy) * FINE
        cdef i64 first, last, one, other, total = 0
        cdef Line box
        cdef int index
        for index in range(block.count):
            box, first, last = block.boxes[index], 0, whole
            if dx:
                one, other = (box.x0 - x0) * whole // dx, (box.x1 - x0) * whole // dx
                first, last = max(first, min(one, other)), min(last, max(one, other))
            elif not box.x0 <= x0 < box.x1:
                continue
            if dy:
                one, other = (box.y0 - y0) * whole // dy, (box.y1 - y0) * whole // dy
                first, last = max(first, min(one, other)), min(last, max(one, other))
            elif not box.y0 <= y0 < box.y1:
                continue
            total += max(last - first, 0)
        return divided(total, FINE)

    def sight(self, i64 x, i64 y, tuple firer, tuple target, bint hull_down, str through=None):
        """What an eye at a point of the firer sees of the target, by rays across its width.

        Each is x, y, radius and height. `hull_down` lets the target take cover from terrain that
        it touches on the firer's side. The building `through` hides nothing.
        """
        cdef Body one = Body(firer[0], firer[1], firer[2], firer[3], 0)
        cdef Body other = Body(target[0], target[1], target[2], target[3], 0)
        cdef int ignored = -1 if through is None else self.block_slots[through]
        cdef i64 dx = other.x - x, dy = other.y - y
        cdef i64 width = max(other.radius - SLACK - 1, 0)
        cdef i64 parts = max(length(dx, dy), 1) * RAYS_EACH_SIDE
        cdef int ray, rays = RAYS_EACH_SIDE if width else 0
        cdef bint seen = False, covered = False
        cdef Line line = Line(x, y, 0, 0)
        for ray in range(-rays, rays + 1):
            line.x1 = other.x + divided(dy * width * ray, parts)
            line.y1 = other.y - divided(dx * width * ray, parts)
            if self.is_clear(line, one, other, ignored, &covered):
                seen = True
        if not seen:
            return UNSEEN
        if covered or (hull_down and self.is_hull_down(other, x, y)):
            return IN_COVER
        return IN_THE_OPEN

    cdef bint is_clear(
        self, Line line, Body firer, Body target, int ignored, bint* covered
    ) noexcept:
        cdef Body lower = firer if firer.height < target.height else target
        cdef i64 higher = max(firer.height, target.height)
        cdef Block* block
        cdef Body* body
        cdef int slot
        for slot in range(self.block_count):
            block = &self.blocks[slot]
            if slot == ignored or not crosses_block(line, block):
                continue
            if not touches(firer, block) or touches(target, block):
                covered[0] = True
            if block.height > higher or (block.height > lower.height and touches(lower, block)):
                return False
        for slot in range(self.body_count):
            body = &self.bodies[slot]
            if not body.kind & (HULL | TITAN | SCREEN) or is_apart(line, bounds_of(body), 0):
                continue
            if line_to_point(line, body.x, body.y) >= body.radius:
                continue
            if body.kind & SCREEN:
                covered[0] = True
                return False
            if (body.x != firer.x or body.y != firer.y) and (
                body.x != target.x or body.y != target.y
            ):
                covered[0] = True
        return True

    cdef bint is_hull_down(self, Body target, i64 x, i64 y) noexcept:
        cdef i64 px, py
        cdef int slot
        for slot in range(self.block_count):
            if is_apart(bounds_of(&target), self.blocks[slot].bounds, CONTACT):
                continue
            if touches(target, &self.blocks[slot]):
                px, py = nearest_of(&self.blocks[slot], target.x, target.y)
                if (px - target.x) * (x - target.x) + (py - target.y) * (y - target.y) > 0:
                    return True
        return False
