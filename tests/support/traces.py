"""Looks for a word in everything that an installation holds, whatever tables it has by then."""

import secrets
import string

from nats.js.errors import NotFoundError

_TABLES = "SELECT format('%I.%I', schemaname, tablename) FROM pg_tables WHERE schemaname = 'public'"
# A row as text shows binary columns in hexadecimal.
_HOLDS = "SELECT '{0}' FROM {0} AS row WHERE row::text ~* ($1 || '|' || encode($1::text::bytea, 'hex'))"


def rare_word():
    """Consonants only, so that the stemmer leaves it whole."""
    consonants = sorted(set(string.ascii_lowercase) - set("aeiouys"))
    return "zq" + "".join(secrets.choice(consonants) for _ in range(10))


async def places_with(installation, word):
    """The names of the tables and streams that hold `word`, as the superuser sees them."""
    tables = [name for (name,) in await installation.sql(_TABLES)]
    rows = await installation.sql(" UNION ".join(map(_HOLDS.format, tables)), word)
    return {name.removeprefix("public.") for (name,) in rows} | await _streams_with(installation, word)


async def _streams_with(installation, word):
    jetstream, found = installation.stack.bus.jetstream, set()
    for stream in await jetstream.streams_info():
        sequence = 1
        try:
            while message := await jetstream.get_msg(stream.config.name, sequence, ">", next=True):
                if word in f"{message.subject} {message.headers} {message.data}".lower():
                    found.add(stream.config.name)
                sequence = message.seq + 1
        except NotFoundError:
            continue
    return found
