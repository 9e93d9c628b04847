"""English word lists, for what a stemmer cannot tell."""

_STOP_WORDS = """
    a an the this that these those some any each such
    i me my mine myself we us our ours ourselves you your yours yourself yourselves
    he him his himself she her hers herself it its itself they them their theirs themselves
    am is are was were be been being have has had having do does did doing
    would shall should can could might must
    what which who whom whose when where why how
    and but or nor if because as so than then while
    of at by for with about into to from in on there here too very just also not
"""

# The stemmer only strips endings, so "bought" would never meet the "buy" of "what did she buy?".
_IRREGULAR_PASTS = """
    become:became begin:began,begun break:broke,broken bring:brought build:built buy:bought catch:caught
    choose:chose,chosen come:came dig:dug draw:drew,drawn drink:drank,drunk drive:drove,driven
    eat:ate,eaten fall:fell,fallen feed:fed feel:felt fight:fought find:found fly:flew,flown
    forget:forgot,forgotten freeze:froze,frozen get:got,gotten give:gave,given go:went,gone
    grow:grew,grown hang:hung hear:heard hide:hid,hidden hold:held keep:kept know:knew,known lead:led
    learn:learnt leave:left lend:lent lose:lost make:made mean:meant meet:met pay:paid ride:rode,ridden
    run:ran say:said see:saw,seen seek:sought sell:sold send:sent shoot:shot sing:sang,sung sit:sat
    sleep:slept speak:spoke,spoken spend:spent stand:stood steal:stole,stolen swim:swam,swum
    take:took,taken teach:taught tell:told think:thought throw:threw,thrown understand:understood
    wake:woke,woken wear:wore,worn win:won write:wrote,written
"""
_IRREGULAR_PLURALS = "child:children foot:feet man:men mouse:mice tooth:teeth wife:wives woman:women"


def _base_by_form(entries: str) -> dict[str, str]:
    pairs = (entry.split(":") for entry in entries.split())
    return {form: base for base, forms in pairs for form in forms.split(",")}


STOP_WORDS = frozenset(_STOP_WORDS.split())
PAST_FORMS = _base_by_form(_IRREGULAR_PASTS)
BASE_FORMS = PAST_FORMS | _base_by_form(_IRREGULAR_PLURALS)
