"""Keys that stand for others: capitals, and the top row of a French keyboard."""

_TOP_ROW = dict(zip("&é\"'(-", "123456", strict=True))


def meant_by(character: str) -> str:
    return _TOP_ROW.get(character.lower(), character.lower())
