"""Words that printed score pads have, and that the game itself never says."""

from yatzy_tui.text.characters import loose

# The upper boxes by their face, as in 6s, 6:or, 6'ere and 6er. Punctuation doesn't count.
FACE_NAMES = "{}", "{}s", "{}or", "{}ere", "{}er", "nur {}er", "les {}", "total des {}"

_BOX_NAMES = {
    "ones": "ettere, enere, un, total des as",
    "twos": "zweien, deux",
    "threes": "dreien, trois",
    "fours": "vieren, quatre",
    "fives": "vitoset, viitoset, fünfen, cinq",
    "sixes": "kutoset, kuutoset, sechsen, six",
    "small_straight": "sm straight, sml straight, s straight, l stege, lille, pikku suora,"
    " kl straße, pte suite",
    "large_straight": "lg straight, lrg straight, st stege, stor, iso suora, gr straße, gde suite",
    "full_house": "hus, fuld hus",
    "chance": "chancen, sjansen",
}


def box_names(box: str) -> list[str]:
    """Return the spellings and abbreviations that pads have for a box."""
    return _BOX_NAMES[box].split(", ") if box in _BOX_NAMES else []


def _words(text: str) -> frozenset[str]:
    return frozenset(loose(text).split())


# The labels of sums and bonuses are put together from these.
SUM = _words(
    "sum total subtotal summa delsumma mellansumma totalt delsum mellomsum mellemsum alt ialt"
    " yhteensä yht välisumma summe gesamt zwischensumme gesamtsumme somme"
)
BONUS = _words("bonus bonuspoäng bonuspoeng bonuspoint hyvitys bonuspisteet bonuspunkte prime")
YATZY = _words("yatzy yahtzee kniffel yams yam jatsi")
FURTHER = BONUS | _words("extra ekstra lisä zusatz weitere weiterer")
FILLERS = _words(
    "upper lower top bottom section half of the score points pts p if is or over more with i ii s"
    " övre nedre undre del delen halvan poäng vid om eller mer minst med"
    " øvre øverste nederste poeng point ved hvis mere mindst"
    " yläosa alaosa pisteet jos vähintään"
    " oben unten oberer unterer teil punkte bei ab oder mehr mit"
    " sous haut bas supérieur supérieure inférieur inférieure partie du de si ou plus avec"
)
