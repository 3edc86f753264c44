import pytest
from textual.css.stylesheet import Stylesheet


@pytest.fixture(autouse=True, scope="package")
def stylesheets_are_parsed_once():
    """Every app would parse the same stylesheets again, which is a tenth of these tests' time."""
    parse, parsed = Stylesheet._parse_rules, {}

    def parse_once(stylesheet, *source, **options):
        key = *source, *options.items(), *stylesheet._variables.items()
        if key not in parsed:
            parsed[key] = parse(stylesheet, *source, **options)
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Stylesheet, "_parse_rules", parse_once)
        yield
