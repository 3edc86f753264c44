"""Keys that stand for others: capitals, and the top row of a French keyboard."""

_TOP_ROW = dict(zip("&é\"'(-è_çà", "1234567890", strict=True))


def meant_by(character: str) -> str:
    return _TOP_ROW.get(character.lower(), character.lower())
