/** The text that a new mission starts from. Every value in it is a house value. */

export const TEMPLATE = `# Change anything: the picture follows. "Keys" explains each key.
name = "My mission"
ruleset = "1e"
briefing = """
Set the store room alight within eight turns.
"""

# A letter is floor, and a dot is none.
# Squares of one letter that join are one section.
board = """
........d......
........d...rrr
aaabbbbccceerrr
........f...rrr
........f......
"""

# A square is [x, y], from [0, 0] at the top left. To move
# a door, click in its brackets, and then on the picture.
doors = [{ at = [4, 2] }, { at = [11, 2] }]

# Where the Stealers come in.
entries = [
  { name = "N", onto = [8, 0], heading = "south" },
  { name = "S", onto = [8, 4], heading = "north" },
]

[areas]
airlock = { letters = "a" }
store = { letters = "r" }

[[squads]]
area = "airlock"
pieces = ["sergeant", "terminator", "flamer"]

[blips]
start = 1
per_turn = 1
bag = { 1 = 6, 2 = 2 }

# The game ends when all the conditions of one ending hold.
[[victory]]
winner = "marines"
reason = "store_burned"
text = "The store room is on fire."
when = [{ type = "burned", area = "store" }]

[[victory]]
winner = "stealers"
reason = "no_fire"
text = "The flamer is dead, or has no shot left."
when = [{ type = "out_of_fuel", side = "marines" }]

[[victory]]
winner = "stealers"
reason = "too_late"
text = "Eight turns have passed."
when = [{ type = "turn_ended", at_least = 8 }]
`;
