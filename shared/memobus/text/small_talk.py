"""Tells apart messages that carry no meaning of their own, and so are not worth a vector."""

import re

_LONGEST = 60
_WORD = re.compile(r"[^\W_]+")
_STRETCHED = re.compile(r"(.)\1{2,}")
_PLEASANTRY = re.compile(
    r"(?:(?:"
    r"ok|okay|kk?|alright|all right|right|sure|fine|yes|yeah|yep|yup|no|nope|nah|of course|indeed|exactly"
    r"|got it|i see|noted|understood|will do|makes sense|(?:sounds|looks) (?:good|great)"
    r"|good|great|cool|nice|perfect|awesome|wow|oh|ah|hm+|mh?m+|u[hm]|lol|(?:h[ae]){2,}h?"
    r"|(?:many )?(?:thanks|thank you)(?: (?:so|very) much| a lot| again)?|thx|ty|cheers|please|sorry"
    r"|no (?:problem|worries)|np|you re welcome|you too"
    r"|(?:hi|hey|hello)(?: there)?|good (?:morning|afternoon|evening|night)|how are you"
    r"|bye|goodbye|see (?:you|ya)(?: later| soon)?|take care"
    r"|hola|gracias|vale|sí|merci|bonjour|oui|danke|hallo|ja|nein|obrigad[oa]|olá|grazie|ciao"
    r"|спасибо|привет|да|нет|好的?|谢谢|你好|嗯+|はい|ありがとう(?:ございます)?|こんにちは|네|감사합니다"
    r") )*"
)


def is_small_talk(text: str) -> bool:
    """True for text made only of greetings, thanks, assent, emoji or punctuation."""
    if len(text) > _LONGEST:
        return not _WORD.search(text)
    words = _WORD.findall(_STRETCHED.sub(r"\1", text.casefold()))
    return _PLEASANTRY.fullmatch("".join(f"{word} " for word in words)) is not None
