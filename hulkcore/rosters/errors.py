from hulkcore.errors import InvalidMission


class InvalidRoster(InvalidMission):
    """A roster is illegal, or cannot be fielded in a mission. It has `faults` and `lines` too."""

    code = "invalid_roster"

    def __str__(self) -> str:
        text = super().__str__()
        return text if len(self.faults) == 1 else text.replace("mission", "roster", 1)
