"""Other names for the boxes, which are understood in plain mode and in spreadsheets."""

from functools import cache

# "2 pair" is not here, since with real dice it is 2 points in Pair.
_BOX_SYNONYMS = {
    "en": {
        "ones": "aces",
        "pair": "one pair, 1 pair, a pair",
        "two_pairs": "two pair, 2 pairs",
        "three_pairs": "three pair, 3 pairs",
        "three_of_a_kind": "3 of a kind, 3 of kind, 3 kind, 3 alike, three alike, trips",
        "four_of_a_kind": "4 of a kind, 4 of kind, 4 kind, 4 alike, four alike, quads",
        "five_of_a_kind": "5 of a kind, 5 of kind, 5 kind, 5 alike, five alike",
        "small_straight": "little straight, low straight, short straight",
        "large_straight": "big straight, high straight, long straight",
        "full_house": "house",
        "yatzy": "yahtzee, yatzee, yahtzy, yazy",
    },
    "fr": {
        "ones": "as, les as",
        "pair": "une paire, 1 paire",
        "two_pairs": "2 paires, deux paire, double paire",
        "three_pairs": "3 paires",
        "three_of_a_kind": "trois pareils, 3 pareils",
        "four_of_a_kind": "quatre pareils, 4 pareils",
        "five_of_a_kind": "5 pareils",
        "yatzy": "yams, yam",
    },
    "sv": {
        "pair": "par, 1 par",
        "two_pairs": "2 par",
        "three_pairs": "3 par",
        "three_of_a_kind": "triss, tre lika, 3 lika",
        "four_of_a_kind": "fyra lika, 4 lika",
        "five_of_a_kind": "fem lika, 5 lika",
        "small_straight": "liten straight, lilla stegen",
        "large_straight": "stor straight, stora stegen",
    },
    "nb": {
        "pair": "par, 1 par, et par",
        "two_pairs": "2 par",
        "three_pairs": "3 par",
        "three_of_a_kind": "3 like, tress",
        "four_of_a_kind": "4 like",
        "five_of_a_kind": "5 like",
        "full_house": "fullt hus",
    },
    "da": {
        "pair": "par, 1 par",
        "two_pairs": "2 par",
        "three_pairs": "3 par",
        "three_of_a_kind": "tre ens",
        "four_of_a_kind": "fire ens",
        "five_of_a_kind": "fem ens",
        "small_straight": "lav",
        "large_straight": "høj",
        "full_house": "fuldt hus",
    },
    "fi": {
        "pair": "yksi pari, 1 pari",
        "two_pairs": "2 paria",
        "three_pairs": "3 paria",
        "three_of_a_kind": "3 samaa, kolmoisluku",
        "four_of_a_kind": "4 samaa, neloisluku",
        "five_of_a_kind": "5 samaa",
        "large_straight": "suuri suora",
        "full_house": "mökki",
        "yatzy": "jatsi",
    },
    "de": {
        "ones": "einsen, einser",
        "pair": "paar, 1 paar",
        "two_pairs": "2 paare, zwei paar",
        "three_pairs": "3 paare, drei paar",
        "three_of_a_kind": "drilling, 3er pasch, 3 pasch, 3 gleiche, drei gleiche",
        "four_of_a_kind": "vierling, 4er pasch, 4 pasch, 4 gleiche, vier gleiche",
        "five_of_a_kind": "5er pasch, 5 pasch, 5 gleiche",
        "full_house": "volles haus",
        "yatzy": "kniffel",
    },
}


@cache
def box_synonyms(language: str) -> dict[str, list[str]]:
    """Return a language's other names for the boxes, by box id."""
    return {box: words.split(", ") for box, words in _BOX_SYNONYMS.get(language, {}).items()}
