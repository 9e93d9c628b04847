"""WhatsApp's "Export chat": a line for each message, dated as the phone's language has it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from memobus.contracts.limits import MAX_MESSAGE_CHARS
from memobus.formats.context import FileHead, ImportContext, skipping_bad
from memobus.formats.items import NO_TEXT, NOTICE, BadRecord, Conversation, Item, MessageItem, left_out
from memobus.formats.sources import File

_DATE = r"(?P<date>\d{1,4}[/.-] ?\d{1,2}[/.-] ?\d{1,4})(?!\d)"
_CLOCK = (
    r"(?P<before>[^\d\[\]]{0,16}?)(?P<hour>\d\d?)(?:[:.]| h )(?P<minute>\d\d)(?:[:.](?P<second>\d\d))?"
    r"(?P<after>[^\d\[\]]{0,24}?)"
)
# An iPhone's, Android's, and what copying messages out of the web client gives.
_STAMPS = [
    re.compile(rf"\[{_DATE}{_CLOCK}\] "),
    re.compile(rf"{_DATE}{_CLOCK} [-–] "),
    re.compile(rf"\[{_CLOCK}{_DATE}\] "),
]
# An iPhone puts it before whatever WhatsApp has written itself, in every language.
_MARK = "\u200e"
_DIRECTIONS = dict.fromkeys(map(ord, "\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069\ufeff"))
_SPACES = str.maketrans("\xa0\u202f", "  ")
_MORNING = {"am", "vorm", "fm", "öö", "ap", "πμ", "ص", "上午", "凌晨", "清晨", "早上", "午前", "오전"}
_AFTERNOON = {"pm", "nachm", "em", "ös", "ip", "μμ", "م", "下午", "中午", "傍晚", "晚上", "午後", "오후"}
_FILLERS = {"", "klo", "kl", "à", "às", "um", "uhr", "h", "г", "гч", "ч", "р", "น"}
# A notice has no sender, but may quote a title with a colon in it.
_SENDER = re.compile(r'((?:[^:"“„«\n]|"[^":\n]*"|“[^”:\n]*”){1,100}):(?:\s|$)')
# Android has no such mark. It writes "<Media omitted>" or "IMG-1.jpg (file attached)" in any language.
_PLACEHOLDER = re.compile(
    r"<[^\W\d_]+(?: [^\W\d_]+){1,5}>|<[^\x00-\x7f]{2,20}>|null|Missed (voice|video) call"
    r"|.{1,200}\.(jpe?g|png|webp|gif|mp[34]|m4a|opus|pdf|docx?|xlsx?|vcf|zip) \([^()]{5,30}\)"
    r"|(This message was deleted|You deleted this message|Waiting for this message)\.?"
)
_EDITED = re.compile(
    rf"(?:{_MARK}<[^<>\n]{{1,200}}|<[\w ]{{0,40}}(?:edit|bearbeitet|modifi|bewerkt|измен)[\w .]{{0,30}})>\Z"
)
_BOTS = {"meta ai", "chatgpt", "assistant", "bot"}
_OTHER_SUFFIXES = (".csv", ".tsv", ".md", ".markdown")
_LINES_TO_TRY = 5


@dataclass
class _Message:
    place: str
    stamp: re.Match[str]
    is_marked: bool
    lines: list[str] = field(default_factory=list)
    chars: int = 0


def recognises(head: FileHead) -> bool:
    return head.file.path.suffix.lower() not in _OTHER_SUFFIXES and _stamp_style(head) is not None


def read(file: File, context: ImportContext) -> Iterator[Item]:
    """Each day is a thread. The file's name is no part of any id, since a second download has another."""
    threads: dict[str, str] = {}
    days: dict[str, datetime | None] = {}
    for message in _messages(file, context):
        if isinstance(message, _Message):
            yield from skipping_bad(message.place, _message_item, message, threads, days, file, context)
        else:
            yield message


def _stamp_style(head: FileHead) -> re.Pattern[str] | None:
    """A file keeps to one style, so a line in another was pasted into a message."""
    lines = [_bare(line) for line in head.text.strip().split("\n", _LINES_TO_TRY)[:_LINES_TO_TRY]]
    return next((stamp for line in lines for stamp in _STAMPS if stamp.match(line)), None)


def _bare(line: str) -> str:
    return line.translate(_DIRECTIONS).translate(_SPACES).lstrip(f"{_MARK} \t")


def _messages(file: File, context: ImportContext) -> Iterator[_Message | Item]:
    pattern = _stamp_style(context.head(file))
    assert pattern is not None
    message = None
    with context.text(file) as text:
        for number, line in enumerate(iter(lambda: text.readline(2 * MAX_MESSAGE_CHARS), ""), 1):
            if stamp := pattern.match(_bare(line)):
                if message:
                    yield message
                message = _Message(file.place(f"line {number}"), stamp, line.startswith(_MARK))
                line = stamp.string[stamp.end() :]
            if message is None and line.strip():
                yield left_out(file.place(f"line {number}"), "text above the first message")
            # What is too long already will be refused, and need not be held.
            elif message and message.chars <= 2 * MAX_MESSAGE_CHARS:
                message.lines.append(line.rstrip())
                message.chars += len(line)
    if message:
        yield message


def _message_item(
    message: _Message,
    threads: dict[str, str],
    days: dict[str, datetime | None],
    file: File,
    context: ImportContext,
) -> Iterator[Item]:
    written = "\n".join(message.lines)
    sender = _SENDER.match(written)
    if sender is None:
        yield left_out(message.place, NOTICE)
        return
    text = _speech(written[sender.end() :].strip(), message.is_marked)
    if not text:
        yield left_out(message.place, f"{NO_TEXT}, such as a picture, a call or a notice")
        return
    name, time = " ".join(sender[1].strip(f"~{_MARK} ").split()), _time(message, days, context)
    message_id = context.ids.next_for(name, time, text, within=file.path)
    day = str(time.date())
    thread_id = context.options.thread_id or threads.setdefault(day, f"{day}-{message_id[:8]}")
    who = context.speakers.identify("", name, is_bot=name.lower() in _BOTS)
    said = {"id": message_id, "content": text, "sent_at": time, **who}
    yield MessageItem(message.place, Conversation(thread_id), said)


def _speech(text: str, has_attachment: bool) -> str:
    if has_attachment or text.startswith(_MARK):
        text = text.partition(_MARK)[0]
    first, _, caption = text.partition("\n")
    text = caption if _PLACEHOLDER.fullmatch(first.strip()) else text
    return _EDITED.sub("", text).strip()


def _time(message: _Message, days: dict[str, datetime | None], context: ImportContext) -> datetime:
    """`days` holds the dates read so far, since reading one is slow and most lines repeat the last."""
    stamp = message.stamp
    words = re.sub(r"[\W_]", "", stamp["before"] + stamp["after"]).lower()
    hour = int(stamp["hour"])
    if words in _MORNING | _AFTERNOON:
        hour = hour % 12 + 12 * (words in _AFTERNOON)
    elif words not in _FILLERS:
        raise BadRecord("its time of day has unknown words; set the phone to 24 hours and export it again")
    minute, second = int(stamp["minute"]), int(stamp["second"] or 0)
    # Digits of other scripts become ASCII's.
    date = re.sub(r"\d", lambda digit: str(int(digit[0])), stamp["date"].replace(" ", ""))
    if date not in days:
        days[date] = context.times.read(
            _year_first(date) if re.match(r"\d{4}", date) else date, message.place
        )
    day = days[date]
    if day is None or hour > 23 or minute > 59 or second > 59:
        raise BadRecord("its time is not a date and a time of day")
    return day.replace(hour=hour, minute=minute, second=second)


def _year_first(date: str) -> str:
    return "-".join(part.zfill(2) for part in re.split("[/.-]", date))
