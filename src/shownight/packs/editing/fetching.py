"""Fills a pack from the trivia service. Each batch is stored as it comes."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from shownight.packs.library import Library, checked_name
from shownight.packs.trivia.categories import Category
from shownight.packs.trivia.client import Query, TriviaClient
from shownight.packs.trivia.connection import Connection
from shownight.packs.trivia.fetched import add_fetched, fetched_questions
from shownight.packs.trivia.harvest import harvest


async def categories() -> list[Category]:
    async with Connection() as connection:
        return await TriviaClient(connection).categories()


async def fetch(
    library: Library, name: str, category: str | None, amount: int
) -> AsyncGenerator[int]:
    """Yield how many have been added so far: first 0, once the name is known to be usable."""
    name = checked_name(name)
    known = await asyncio.to_thread(_keys_in, library, name)
    added = 0
    yield added
    async with Connection() as connection:
        client = TriviaClient(connection)
        query = Query(await client.category(category) if category else None)
        async with aclosing(harvest(client, query, amount, known)) as batches:
            async for batch in batches:
                await asyncio.to_thread(add_fetched, library, name, batch)
                added += len(batch)
                yield added


def _keys_in(library: Library, name: str) -> set[str]:
    return {question.key for question in fetched_questions(library, name)}
