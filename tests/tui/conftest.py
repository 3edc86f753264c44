import pytest

from yatzy_tui.tui.repeats import RepeatGuard


@pytest.fixture
def slow_hands(monkeypatch):
    """Two clicks in one place are a double click, however busy the machine is."""
    monkeypatch.setattr(RepeatGuard, "FIRST_REPEAT", 600)
