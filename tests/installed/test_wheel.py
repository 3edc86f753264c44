import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_built_wheel_is_whole_and_plays_in_french(tmp_path, home, environment, launch):
    wheels, site = tmp_path / "wheels", tmp_path / "site"
    # This builds the wheel from an sdist, which has none of the checkout's compiled catalogues.
    python("-m", "build", "--no-isolation", "--outdir", wheels, CHECKOUT, cwd=home)
    (wheel,) = wheels.glob("*.whl")
    python("-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel, cwd=home)

    for name in (
        "py.typed",
        "tui/app.tcss",
        "text/locales/fr.mo",
        "render/templates/game.html.jinja",
    ):
        assert (site / "yatzy_tui" / name).is_file()

    # The checkout is installed too, and would hide whatever the wheel lacks.
    where = "import yatzy_tui; print(yatzy_tui.__file__)"
    imported = python("-c", where, cwd=home, env=environment | {"PYTHONPATH": str(site)})
    assert Path(imported.strip()).is_relative_to(site)

    script = str(site / "bin" / "yatzy-tui")
    terminal = launch(script, "play", "Ada", "Bo", "--lang", "fr", PYTHONPATH=str(site))
    terminal.wait_for("Ada, à toi")
    terminal.send(" m\r")
    terminal.wait_for("Bo, à toi")
