"""The parameters of a call to a chat model, and how they give way to what the model turns out to accept."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel

from memobus.models.provider import InputRefused, ParameterRefused, TooLong, catalogue_entry
from memobus.settings import Settings

_ANSWER_TOKENS = 4_096
# Thinking counts against the same limit as the answer.
_ANSWER_TOKENS_WITH_THINKING = 16_384
_TEMPERATURE = 0.2  # not 0, or a retry would get the same bad answer
_LIMITS = {"max_tokens", "max_completion_tokens"}


@dataclass(frozen=True)
class Tuning:
    """What the operator chose."""

    max_output_tokens: int | None = None
    reasoning_effort: str | None = None
    context_tokens: int = 8_192

    @classmethod
    def of(cls, settings: Settings) -> "Tuning":
        return cls(settings.llm_max_output_tokens, settings.llm_reasoning_effort, settings.llm_context_tokens)


@dataclass
class Parameters:
    """One endpoint's parameters. They are learnt from replies, as a deployment's name hides its model."""

    model: str
    tuning: Tuning
    refused: set[str] = field(default_factory=set)
    was_seen_thinking: bool = False

    def for_call(self, litellm: Any, shape: type[BaseModel], without: set[str]) -> dict[str, Any]:
        left_out, effort = self.refused | without, self.tuning.reasoning_effort
        limit = "max_completion_tokens" if "max_tokens" in left_out else "max_tokens"
        parameters = {
            # In this form every field is required. Claude and Gemini write optional ones last, or not at all.
            "response_format": litellm.utils.type_to_response_format_param(shape),
            limit: self._output_tokens(catalogue_entry(litellm, self.model)),
            "reasoning_effort": effort,
            # Claude takes no temperature while it thinks.
            "temperature": _TEMPERATURE if effort in (None, "none") else None,
            # Ollama's own window is smaller, and it cuts a longer prompt without a word.
            "num_ctx": self.tuning.context_tokens if self.model.startswith("ollama") else None,
        }
        sent = {name: value for name, value in parameters.items() if value and name not in left_out}
        if "reasoning_effort" in sent and self.model.startswith(("azure/", "openai/")):
            # Else litellm drops it for a name that it does not know.
            sent["allowed_openai_params"] = ["reasoning_effort"]
        return sent

    def note(self, reply: Any, refused: set[str]) -> None:
        """Remembers refused parameters only after a success, which shows that they were at fault."""
        self.refused |= refused
        counts = getattr(getattr(reply, "usage", None), "completion_tokens_details", None)
        thoughts = [getattr(choice.message, "reasoning_content", None) for choice in reply.choices]
        self.was_seen_thinking |= bool(getattr(counts, "reasoning_tokens", None) or any(thoughts))

    def _output_tokens(self, known: dict[str, Any]) -> int:
        thinks = self.was_seen_thinking or self.tuning.reasoning_effort or known.get("supports_reasoning")
        wanted = _ANSWER_TOKENS_WITH_THINKING if thinks else _ANSWER_TOKENS
        return self.tuning.max_output_tokens or min(wanted, known.get("max_output_tokens") or wanted)


def to_leave_out(refusal: InputRefused, sent: dict[str, Any]) -> set[str]:
    """Returns the parameters without which the refused call may work, if there are any."""
    if isinstance(refusal, TooLong):
        # vLLM refuses a prompt and a limit that add up to more than its window.
        return _LIMITS if _LIMITS & sent.keys() else set()
    if not isinstance(refusal, ParameterRefused):
        return set()
    # litellm may have sent the limit under its other name.
    return sent.keys() & (_LIMITS if refusal.parameter in _LIMITS else {refusal.parameter})
