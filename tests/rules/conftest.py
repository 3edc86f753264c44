import pytest

from yatzy_tui.rules.reading import read_house_rules
from yatzy_tui.text.boxes import translated_box_names


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "ours.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_house_rules(path, translated_box_names)

    return read
