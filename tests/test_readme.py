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


def test_every_link_in_the_manual_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}

    broken = []
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
