"""The table of the powers. A new one is a file, and a row here and in `targeting.REACHES`."""

from collections.abc import Callable
from typing import Final, NamedTuple

from hulkcore.kernels.layout import Square
from hulkcore.rules import state
from hulkcore.rules.psychic import (
    assail,
    blast,
    control,
    hellfire,
    lightning_arc,
    prescience,
    scan,
    smite,
    speed,
    switch,
    targeting,
    teleport,
    vortex,
    warp,
    warp_time,
)
from hulkcore.rules.refusals import Verdict
from hulkcore.rules.terms import Power


class Working(NamedTuple):
    judge: Callable[[state.Game, state.Piece, Square], Verdict]
    """Whether what is on the square is a target for it, however far away."""
    unleash: Callable[[state.Game, state.Frame], None]
    """It rolls no dice, so that a preview can run it. The frame names the caster and the square."""


SPELLS: Final = {
    Power.MIASMA: Working(targeting.judge_section, warp.run_laying),
    Power.VORTEX: Working(targeting.judge_section, vortex.unleash),
    Power.HELLFIRE: Working(targeting.judge_section, hellfire.unleash),
    Power.JINX: Working(targeting.judge_section, warp.run_laying),
    Power.STASIS: Working(targeting.judge_section, warp.run_laying),
    Power.WARP_TIME: Working(targeting.judge_section, warp_time.unleash),
    Power.CONTROL: Working(targeting.judge_enemy, control.unleash),
    Power.SCAN: Working(scan.judge_target, scan.unleash),
    Power.SMITE: Working(targeting.judge_section, smite.unleash),
    Power.LIGHTNING_ARC: Working(lightning_arc.judge_target, lightning_arc.unleash),
    Power.ASSAIL: Working(targeting.judge_model, assail.unleash),
    Power.BLAST: Working(blast.judge_target, blast.unleash),
    Power.SWITCH: Working(switch.judge_target, switch.unleash),
    Power.TELEPORT: Working(teleport.judge_target, teleport.unleash),
    Power.SPEED: Working(speed.judge_target, speed.unleash),
    Power.PRESCIENCE: Working(targeting.judge_self, prescience.unleash),
}


def judge_target(g: state.Game, caster: state.Piece, power: Power, square: Square) -> Verdict:
    fit = SPELLS[power].judge(g, caster, square)
    return fit if fit < 0 else targeting.judge(g, caster, power, square)


def run(g: state.Game, frame: state.Frame) -> None:
    SPELLS[Power(frame.remaining)].unleash(g, frame)
