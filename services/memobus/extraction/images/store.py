"""The images that are held for a message, and the descriptions that take their place."""

from dataclasses import dataclass

from memobus.store.database import Transaction

_NEXT = """
SELECT message_id, position, media_type, data, count(*) OVER () = 1 AS is_last FROM message_images
WHERE space_id = $1 AND message_id = $2 ORDER BY position LIMIT 1
"""

# Only the run that removes the image adds a description, so repeating it adds none.
_REPLACE = """
WITH described AS (
    DELETE FROM message_images WHERE (space_id, message_id, position) = ($1, $2, $3) RETURNING message_id)
UPDATE messages SET image_descriptions = image_descriptions || $4::text
FROM described WHERE (space_id, id) = ($1, message_id)
"""


@dataclass(frozen=True)
class HeldImage:
    message_id: int
    position: int
    media_type: str
    data: bytes
    is_last: bool


async def next_image(tx: Transaction, message_id: int) -> HeldImage | None:
    row = await tx.conn.fetchrow(_NEXT, tx.space.id, message_id)
    return None if row is None else HeldImage(*row)


async def replace_with_description(tx: Transaction, image: HeldImage, description: str) -> None:
    await tx.conn.execute(_REPLACE, tx.space.id, image.message_id, image.position, description)
