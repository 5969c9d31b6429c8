"""Turn the numbers in a log into events with names and a readable text."""

from hulkcore.content.scenario import Scenario
from hulkcore.game.narration.phrases import PHRASES
from hulkcore.game.narration.readers import NEEDS, READERS, Source
from hulkcore.game.narration.tellings import TELLINGS, Telling
from hulkcore.game.types import Event
from hulkcore.rules import events
from hulkcore.rules.events import Happening

__all__ = ["TELLINGS", "tell"]


class _Teller:
    """A telling, with its keys and phrases looked up in advance."""

    def __init__(self, happening: Happening, telling: Telling) -> None:
        self._type, self._text = telling.type or happening.word, telling.text
        self._readers = [(key, READERS[key]) for key in telling.keys.split()]
        self._phrases = [(key, word) for key, word in PHRASES.items() if f"{{{key}}}" in self._text]
        self._optional = telling.optional
        self._opens_with_a_label = self._text.startswith("{label}")

    def event(self, seq: int, source: Source) -> Event:
        event: Event = {"seq": seq, "type": self._type}
        for key, read in self._readers:
            event[key] = read(source)
        if self._optional and NEEDS[self._optional](source):
            event[self._optional] = READERS[self._optional](source)
        words = event.copy()
        for key, phrase in self._phrases:
            words[key] = phrase(source, event)
        text = self._text.format_map(words)
        event["text"] = text[0].upper() + text[1:] if self._opens_with_a_label else text
        return event


_TELLERS: dict[int, _Teller] = {
    happening: _Teller(happening, telling) for happening, telling in TELLINGS.items()
}


def tell(scenario: Scenario, log: events.Log, last_seq: int) -> list[Event]:
    """Every event in the log, with its secrets."""
    told: list[Event] = []
    dice_start = squares_start = 0
    for seq, raw in enumerate(log.events.part(0, log.event_count), start=last_seq + 1):
        dice = log.dice.part(dice_start, raw.dice_stop)
        squares: list[int] = list(log.squares.part(squares_start, raw.squares_stop))
        dice_start, squares_start = raw.dice_stop, raw.squares_stop
        told.append(_TELLERS[raw.happening].event(seq, Source(scenario, raw, dice, squares)))
    return told
