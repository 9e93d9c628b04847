"""Spots a message that may ask to have something remembered or forgotten, in any of some large languages."""

import re

from memobus.text.terms import fold

_BEGINNINGS = """
    forget remember delete erase remove wipe scrub memory olvid borr elimin recuerd oubli efface supprim
    vergiss vergess losch dimentic cancella esquec apag vergeet verwijder zapomn usun unut забуд забыт удал
"""
_ANYWHERE = "忘 删 刪 别记 別記 消して 削除 覚え 잊 삭제 지워 기억"
_NOT_TO_KEEP = r"(?:n['’]?t|not|never|stop) (?:\w+ ){0,2}(?:keep|sav|stor|record|log|note)|off the record"
_CUE = re.compile(
    "|".join([rf"\b(?:{'|'.join(fold(_BEGINNINGS).split())})", *fold(_ANYWHERE).split(), _NOT_TO_KEEP])
)
_READ_AT_EACH_END = 500


def may_speak_of_memory(text: str) -> bool:
    """This only decides how soon a message is read, so a wrong guess costs one early batch or some delay."""
    if len(text) > 2 * _READ_AT_EACH_END:
        text = f"{text[:_READ_AT_EACH_END]} {text[-_READ_AT_EACH_END:]}"
    return bool(_CUE.search(fold(text)))
