"""The parts of the store, over one database."""

from shownight.store.database import Database
from shownight.store.hosting import HostingStore
from shownight.store.packs import PackStore
from shownight.store.rooms import RoomStore
from shownight.store.settings import Settings


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.rooms = RoomStore(database)
        self.hosting = HostingStore(database)
        self.packs = PackStore(database)
        self.settings = Settings(database)

    def close(self) -> None:
        self.database.close()
