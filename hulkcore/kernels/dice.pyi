from hulkcore.kernels.layout import Dice

def reseed(dice: Dice, seed: int) -> None:
    """Start again from a signed 64-bit seed."""

def below(dice: Dice, bound: int) -> int:
    """A whole number from 0 to `bound - 1`, each equally likely."""
