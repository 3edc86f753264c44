"""The pictures that the app and the pages share: animals, robots, large digits and a die's pips.

A player's picture is twelve rows of twelve pixels. A pixel is `c` for the player's colour, `d` for
a darker shade of it, `w` for white, `k` for near black, `g` for gold, or `.` for nothing. White
fades into a light background and black into a dark one, so the outlines are in the other three.
"""

from yatzy_tui.table.players import Animal, Level, Player


def _side_by_side(sheet: str) -> list[tuple[str, ...]]:
    """Cut a sheet of pictures, with spaces between them, into the rows of each picture."""
    rows = [line.split() for line in sheet.strip().splitlines()]
    return list(zip(*rows, strict=True))


_FOX, _BEAR, _FROG, _OWL = _side_by_side("""
    .c........c.    .cc......cc.    ..cc....cc..    .c........c.
    .cc......cc.    cddc....cddc    .cwwc..cwwc.    .cccccccccc.
    .cdc....cdc.    cdccccccccdc    cwwkwccwkwwc    .cwwwccwwwc.
    .cddccccddc.    .cccccccccc.    cwwkwccwkwwc    cwwkkwwkkwwc
    .cccccccccc.    .cccccccccc.    ccwwccccwwcc    cwwkkwwkkwwc
    ccckcccckccc    ccckcccckccc    cccccccccccc    ccwwwggwwwcc
    ccckcccckccc    ccckcccckccc    ckcccccccckc    dccccggccccd
    cwwccccccwwc    ccccwwwwcccc    cckcccccckcc    ddccccccccdd
    ccwwwccwwwcc    cccwwkkwwccc    .cckkkkkkcc.    ddcdcddcdcdd
    .ccwwkkwwcc.    cccwwwwwwccc    ..cccccccc..    .dccdccdccd.
    ..ccwwwwcc..    .cccwddwccc.    .ddcwwwwcdd.    ..cccccccc..
    ....cccc....    ..cccccccc..    dddccccccddd    ...gg..gg...
""")

_LION, _PENGUIN, _PIG, _RABBIT = _side_by_side("""
    ..c.cccc.c..    ....cccc....    ............    ..ccc..ccc..
    .cccccccccc.    ...cccccc...    ddd.cccc.ddd    ..cwc..cwc..
    ccggddddggcc    ..cwwccwwc..    dddccccccddd    ..cwc..cwc..
    .cdggggggdc.    ..cwkwwkwc..    ddccccccccdd    ..cwc..cwc..
    ccdgkggkgdcc    ..cwkwwkwc..    .cckcccckcc.    ..ccc..ccc..
    cdggkggkggdc    ..cwwggwwc..    ccckcccckccc    ..cccccccc..
    .dggggggggd.    .dccwggwccd.    ccccwwwwcccc    .cckcccckcc.
    cdggwkkwggdc    ddcwwwwwwcdd    cccwdwwdwccc    .cckcccckcc.
    ccdgwwwwgdcc    ddcwwwwwwcdd    cccwdwwdwccc    cccccddccccc
    .ccdggggdcc.    d.cwwwwwwc.d    ccccwwwwcccc    ccccdwwdcccc
    .cccddddccc.    ..ccwwwwcc..    .cccccccccc.    .ccccwwcccc.
    ...c.cc.c...    ..gggccggg..    ...cccccc...    ...cccccc...
""")

_CAT, _DOG, _PANDA, _MOUSE = _side_by_side("""
    .c........c.    ...cccccc...    .dd......dd.    .ccc....ccc.
    .cc......cc.    .ddccccccdd.    ddddccccdddd    cdddc..cdddc
    .cwc....cwc.    dddccwwccddd    ddcwwwwwwcdd    cdddc..cdddc
    .cwccddccwc.    dddccwwccddd    .cwwwwwwwwc.    cdddccccdddc
    .ccccddcccc.    ddckcwwckcdd    cwwkkwwkkwwc    .cccccccccc.
    .cgkcccckgc.    ddckcwwckcdd    cwkwkwwkwkwc    ..cccccccc..
    .cgkcccckgc.    ddccwwwwccdd    cwkkkwwkkkwc    ..cwkcckwc..
    .cccccccccc.    ddcwwkkwwcdd    cwwwwwwwwwwc    ..cwkcckwc..
    dddccwwccddd    .dcwwkkwwcd.    cwwwwkkwwwwc    dd.cccccc.dd
    .ccckcckccc.    ..cwwwwwwc..    .cwwwwwwwwc.    ..dccccccd..
    dddcckkccddd    ...ccddcc...    ..cwwddwwc..    dd..ckkc..dd
    ...cccccc...    .....dd.....    ...cccccc...    .....cc.....
""")

_TOY, _WORKER, _THINKER, _CHAMPION = _side_by_side("""
    ............    .g........g.    ...dddddd...    ..g..gg..g..
    .....gg.....    .d........d.    dddddddddddg    ..gg.gg.gg..
    .....dd.....    .cccccccccc.    ...dddddd..g    ..gggggggg..
    ..cccccccc..    .cccccccccc.    .cccccccccc.    .cccccccccc.
    ..cwwccwwc..    dcwwwccwwwcd    dckkkkkkkkcd    dckkkkkkkkcd
    ..cwkcckwc..    dcwkwccwkwcd    dckwwkkwwkcd    dckkgkkgkkcd
    ..cccccccc..    dcwwwccwwwcd    dckwwkkwwkcd    dckgkggkgkcd
    ..cccwwccc..    .cccccccccc.    .cccccccccc.    .cccccccccc.
    ....dddd..g.    .cckwwwwkcc.    .cckcccckcc.    .cckwwwwkcc.
    ..dccccccgg.    .ccckkkkccc.    ..cckkkkcc..    .ccckkkkccc.
    ...cccccc.g.    ....dddd....    ...cccccc...    gg.dddddd.gg
    ...dd..dd...    ..cccccccc..    .cccdggdccc.    cccccggccccc
""")

ART: dict[Animal | Level, tuple[str, ...]] = {
    Animal.FOX: _FOX,
    Animal.BEAR: _BEAR,
    Animal.FROG: _FROG,
    Animal.OWL: _OWL,
    Animal.LION: _LION,
    Animal.PENGUIN: _PENGUIN,
    Animal.PIG: _PIG,
    Animal.RABBIT: _RABBIT,
    Animal.CAT: _CAT,
    Animal.DOG: _DOG,
    Animal.PANDA: _PANDA,
    Animal.MOUSE: _MOUSE,
    Level.EASY: _TOY,
    Level.MEDIUM: _WORKER,
    Level.PERFECT: _THINKER,
    Level.CHAMPION: _CHAMPION,
}

# By face. A die that hasn't been rolled shows 0.
PIPS = {
    0: ("...", "...", "..."),
    1: ("...", ".o.", "..."),
    2: ("..o", "...", "o.."),
    3: ("..o", ".o.", "o.."),
    4: ("o.o", "...", "o.o"),
    5: ("o.o", ".o.", "o.o"),
    6: ("o.o", "o.o", "o.o"),
}

_DIGITS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "-": "... ... ### ... ...",
}


def picture_of(player: Player) -> tuple[str, ...]:
    """Return the pixels of a person's animal, or of a computer's robot."""
    return ART[player.bot or player.animal or Animal.FOX]


def number_pixels(number: int) -> list[str]:
    """Return a number as five rows of pixels, in which `#` is painted."""
    glyphs = (_DIGITS[digit].split() for digit in str(number))
    return [".".join(parts) for parts in zip(*glyphs, strict=True)]
