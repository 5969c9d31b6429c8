from hulkcore.kernels.layout import Dice

def size_after(dice: Dice) -> int:
    """How many bytes of its block follow the generator. Only Python can ask."""

def after(dice: Dice, size: int, salt: int) -> int:
    """A signed hash of so many of them. A state's pointers all come before its generator."""
