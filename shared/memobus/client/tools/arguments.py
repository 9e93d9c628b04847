"""What each tool takes. None takes a user's id: the token decides whose memory it is."""

from typing import Annotated

from pydantic import AliasChoices, Field

from memobus.contracts.base import Request
from memobus.contracts.fields import DocumentText, Fraction, NotBlank, ObjectId, Query, Reason, Where
from memobus.contracts.memories import Category, MemoryText

# Results call it `id`, and a model may well pass that back.
MemoryId = Annotated[
    ObjectId,
    Field(validation_alias=AliasChoices("memory_id", "id"), description="An id from search_memory."),
]
RuleId = Annotated[
    ObjectId,
    Field(validation_alias=AliasChoices("rule_id", "id"), description="A rule's id from memory_context."),
]
RequiredReason = Annotated[
    Reason, NotBlank, Field(description="Why, in a sentence that the person will read.")
]

WhereFilter = Annotated[
    Where | None, Field(description='Only what has this in its metadata, such as {"order": "A-7"}.')
]


class NoArguments(Request):
    pass


class SearchMemory(Request):
    query: Query | None = Field(default=None, description="A question or keywords. Leave out to list.")
    category: Category | None = Field(default=None, description="Only memories of this category.")
    where: WhereFilter = None
    limit: int = Field(default=10, ge=1, le=50)


class OneMemory(Request):
    memory_id: MemoryId


class MemoryContext(Request):
    query: Query | None = Field(default=None, description="The task or message at hand.")
    where: WhereFilter = None
    max_tokens: int = Field(default=1500, ge=1, le=32_000)


class RememberFact(Request):
    text: MemoryText = Field(description="One statement that makes sense by itself, with dates spelt out.")
    category: Category | None = None
    confidence: Fraction = Field(default=1, description="1 if the person said so; less if you inferred it.")


class StoreEpisode(Request):
    text: MemoryText = Field(description="What the task was, what you did, and how it turned out.")


class StoreRule(Request):
    text: MemoryText = Field(description="What to do, and when.")


class MarkHelpful(Request):
    rule_id: RuleId
    reason: Reason | None = None


class MarkHarmful(Request):
    rule_id: RuleId
    reason: RequiredReason


class UpdateMemory(OneMemory):
    text: MemoryText = Field(description="The whole corrected statement.")
    reason: RequiredReason


class ForgetMemory(OneMemory):
    reason: RequiredReason


class ChangePersona(Request):
    text: Annotated[DocumentText, NotBlank] = Field(description="The Markdown to add.")
    replaces: DocumentText | None = Field(default=None, description="The passage it replaces, word for word.")
    reason: RequiredReason
