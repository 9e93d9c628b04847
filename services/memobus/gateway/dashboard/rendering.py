"""Renders the templates. All values are escaped, and a page may load only our own files."""

import hashlib
from datetime import date, datetime
from pathlib import Path
from typing import Any, get_args

import jinja2
from starlette.responses import HTMLResponse

from memobus.contracts import limits, memories
from memobus.gateway.dashboard import wording
from memobus.gateway.dashboard.markdown import document_html, reply_text

PAGE_SIZE = 50
STATIC = Path(__file__).with_name("static")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def render(template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    return HTMLResponse(_TEMPLATES.get_template(f"{template}.html").render(values), status, _HEADERS)


def _size(count: float) -> str:
    for unit in ("bytes", "KB", "MB"):
        if count < 1000:
            return f"{count:.0f} {unit}"
        count /= 1000
    return f"{count:.1f} GB"


def _duration(seconds: float) -> str:
    for unit, length in (("d", 86_400), ("h", 3_600), ("min", 60)):
        if seconds >= length:
            return f"{seconds / length:.0f} {unit}"
    return f"{seconds:.0f} s"


@jinja2.pass_context
def _day(context: jinja2.runtime.Context, moment: date) -> str:
    if isinstance(moment, datetime):
        moment = moment.astimezone(context["zone"])
    return f"{moment.day} {moment:%b %Y}"


@jinja2.pass_context
def _moment(context: jinja2.runtime.Context, moment: datetime) -> str:
    return f"{_day(context, moment)}, {moment.astimezone(context['zone']):%H:%M}"


def _static_version() -> str:
    """Hash the static files for their URLs, so that a browser never pairs a new page with an old script."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(STATIC.iterdir()))).hexdigest()[:10]


_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(
    counted=wording.counted,
    day=_day,
    duration=_duration,
    explain=wording.explain,
    import_advice=wording.import_advice,
    label=wording.label,
    markdown=document_html,
    moment=_moment,
    number="{:,}".format,
    percent="{:.0%}".format,
    plain=reply_text,
    readable=wording.readable,
    size=_size,
)
_TEMPLATES.globals.update(
    CATEGORIES=get_args(memories.Category),
    KINDS=get_args(memories.Kind),
    ORIGINS=get_args(memories.Origin),
    STATUSES=get_args(memories.Status),
    limits=limits,
    PAGE_SIZE=PAGE_SIZE,
    static_version=_static_version(),
)
