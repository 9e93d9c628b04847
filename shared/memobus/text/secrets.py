"""Masks credentials and card numbers before text is stored, indexed or sent to a model.

Every pattern starts at a word's edge and never backtracks far, so time is linear in the text.
"""

import re

from memobus.text.stated_secrets import NOT_A_VALUE, stated_secrets

SECRET_MASK = "[secret]"
CARD_MASK = "[card number]"

_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----"
    r"(?:(?:(?!-----).)*+-----END [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----"
    r"|(?:(?:\s|\\n)++[A-Za-z0-9+/=]{16,}+)*+)",  # a key that was cut off has no last line
    re.DOTALL,
)

_KEY_FORMATS = (
    r"sk-[\w-]{16,}+",  # OpenAI, Anthropic
    r"[srp]k_(?:live|test)_\w{10,}+|whsec_\w{20,}+",  # Stripe
    r"(?:AKIA|ASIA)[A-Z0-9]{16}\b",  # AWS
    r"gh[pousr]_\w{20,}+|github_pat_\w{20,}+|glpat-[\w-]{20,}+",  # GitHub, GitLab
    r"(?:xox[abeprs]|xapp)-[\w-]{10,}+",  # Slack
    r"AIza[\w-]{30,}+|ya29\.[\w.-]{20,}+|GOCSPX-[\w-]{20,}+",  # Google
    r"(?:hf|gsk|npm|r8|shpat|dop_v1)_[A-Za-z0-9]{30,}+|(?:xai|pplx)-[A-Za-z0-9]{30,}+",
    r"mb_[0-9a-f]{40,}+",  # our own
    r"(?:pypi-AgE|nvapi-)[\w-]{30,}+",
    r"SG\.[\w-]{16,}+\.[\w-]{16,}+",  # SendGrid
    r"\d{8,10}:AA[\w-]{30,}+",  # Telegram
    r"eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*+",  # JSON Web Tokens, ours among them
)
_KNOWN_KEY = re.compile(rf"(?<![\w-])(?:{'|'.join(_KEY_FORMATS)})", re.ASCII)
# A piece of a name such as sk-learn-RandomForest-v2: a word, an acronym, a version, a size or a date.
_NAME_PIECE = re.compile(
    r"(?:[a-z]{1,19}|[A-Z]{1,12}|[a-z]{0,12}(?:[A-Z][a-z]{2,14}){1,5})\d{0,4}"
    r"|\d{1,4}[A-Za-z]{0,2}|[a-z]\d{1,2}[a-z]|20\d{6}"
)
_PRONOUNCEABLE = re.compile(
    r"(?=.*[g-z])(?:[^aeiouy\d]{0,4}+[aeiouy]{1,3}+)++[^aeiouy\d]{0,4}+", re.IGNORECASE
)

# In each of these the group `label` stays and the rest of the match goes.
_URL_PASSWORD = re.compile(r"(?P<label>://[^\s/:@\[]{0,256}+:)[^\s/]{1,256}(?=@[\w\[])")
_WEBHOOK = re.compile(r"(?P<label>hooks\.slack\.com/services/|discord\.com/api/webhooks/)[\w/-]{20,}+")
_LABELLED = re.compile(
    r"(?P<label>(?:api[ _-]?key|(?:access|secret|private|account)[ _-]?key|secret|token|passw(?:or)?d)"
    r"""(?:\\?["'])?(?: {0,3}[:=] {0,3}| is:? )(?:\\?["'`])?|\bbearer |authorization: basic )"""
    r"""(?P<value>[^\s"'`\\,;&<>()\[\]{}]{7,}[^\s"'`\\,;&<>()\[\]{}.])""",
    re.IGNORECASE | re.ASCII,
)
_SHORTEST_UNKNOWN_KEY = 16

_GAP = "[ \u00a0.-]"
_CARD_SHAPED = re.compile(
    r"(?<![0-9A-Za-z_])(?<![0-9][.-])(?=(?P<number>"
    rf"[2-6][0-9]{{3}}(?:[0-9]{{9,15}}|(?:{_GAP}[0-9]{{4}}){{3}}|{_GAP}[0-9]{{6}}{_GAP}[0-9]{{4,5}})"
    r")(?![0-9A-Za-z_]))"
)
_CARD_ISSUERS = re.compile(
    r"4\d{15}|4\d{12}"  # Visa
    r"|(?:5[1-5]|2[2-7])\d{14}"  # Mastercard, Mir
    r"|3[47]\d{13}|3[0689]\d{12}|35\d{14}"  # American Express, Diners Club, JCB
    r"|6[045]\d{14}|62\d{14,17}"  # Discover, RuPay, UnionPay
)


def mask_secrets(text: str) -> str:
    """Replace each secret with a short marker. Masking twice changes nothing more."""
    text = _PRIVATE_KEY.sub(SECRET_MASK, text)
    text = _KNOWN_KEY.sub(lambda key: key[0] if _is_name(key[0]) else SECRET_MASK, text)
    if "://" in text:
        text = _URL_PASSWORD.sub(rf"\g<label>{SECRET_MASK}", text)
        text = _WEBHOOK.sub(rf"\g<label>{SECRET_MASK}", text)
    return _mask_stated(_mask_cards(_LABELLED.sub(_mask_if_random, text)))


def _is_name(key: str) -> bool:
    """Whether words follow a key's prefix, where a key would have random characters."""
    pieces = [piece for piece in re.split(r"[-_.]", key)[1:] if piece]
    if not all(_NAME_PIECE.fullmatch(piece) for piece in pieces):
        return False
    spoken = [piece for piece in pieces if len(piece) > 2 and _PRONOUNCEABLE.fullmatch(piece)]
    return len(spoken) >= 2 and 2 * sum(map(len, spoken)) >= sum(map(len, pieces))


def _mask_stated(text: str) -> str:
    pieces, position = [], 0
    for start, end in sorted(stated_secrets(text)):
        if start >= position:
            pieces += [text[position:start], SECRET_MASK]
        position = max(position, end)
    return "".join([*pieces, text[position:]])


def _mask_if_random(match: re.Match[str]) -> str:
    """A label is not enough: "the secret is patience" and `token = os.environ` give nothing away."""
    label, value = match["label"], match["value"]
    is_mixed = any(c.isdigit() for c in value) and any(c.isalpha() for c in value)
    is_long_enough = len(value) >= _SHORTEST_UNKNOWN_KEY or label.lower().startswith("passw")
    is_secret = is_mixed and is_long_enough and value.isascii() and not NOT_A_VALUE.fullmatch(value)
    return label + SECRET_MASK if is_secret else match[0]


def _mask_cards(text: str) -> str:
    """Possible numbers may overlap, so that a year in front of a card number does not hide it."""
    pieces, position = [], 0
    for match in _CARD_SHAPED.finditer(text):
        start, end = match.span("number")
        digits = re.sub(_GAP, "", match["number"])
        if start >= position and _CARD_ISSUERS.fullmatch(digits) and _passes_luhn(digits):
            pieces += [text[position:start], CARD_MASK]
            position = end
    return "".join([*pieces, text[position:]])


def _passes_luhn(digits: str) -> bool:
    doubled = sum(sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    return (doubled + sum(map(int, digits[::-2]))) % 10 == 0
