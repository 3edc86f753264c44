import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
BLOCKS = re.findall(r"```(?:sh|bat)\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)


def test_the_commands_paste_into_any_shell():
    assert BLOCKS
    assert [block for block in BLOCKS if re.search("[#&;']", block)] == []


def test_ci_runs_the_test_command():
    (block,) = (block for block in BLOCKS if ".venv/bin/pytest" in block)
    assert block in (ROOT / ".ci/run").read_text("utf-8")
