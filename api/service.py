"""The parts of one worker, put together."""

from .background.bots import BotPool
from .background.estimates import Estimator
from .background.scheduler import Scheduler
from .biddings import Biddings
from .callers import Doorkeeper
from .ledger import Ledger
from .live.feed import Feed
from .moves import Moves
from .replays import Replays
from .settings import Settings
from .store import database
from .store.games import GameStore


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = GameStore(database.backend(settings.database))
        self.ledger = Ledger(self.store)
        self.doorkeeper = Doorkeeper(self.ledger, settings.operator_key)
        self.moves = Moves(self.ledger)
        self.replays = Replays(self.store)
        self.feed = Feed(self.store.backend, settings.max_streams)
        self.bots = BotPool(self.ledger, settings)
        self.biddings = Biddings(self.ledger, self.bots, settings.expire_days)
        self.estimator = Estimator()
        self.scheduler = Scheduler(self.ledger, self.bots, settings.expire_days)
        self.ledger.on_change += [lambda match: self.feed.ring([match.id]), self.scheduler.notice]
        self.ledger.on_delete.append(lambda game_id: self.feed.ring([game_id]))

    def end_streams(self) -> None:
        """And estimates, which would hold up a stop as long."""
        self.feed.close()
        self.estimator.close()

    def close(self) -> None:
        self.feed.close()
        self.scheduler.close()
        self.bots.close()
        self.estimator.close()
        self.store.close()
