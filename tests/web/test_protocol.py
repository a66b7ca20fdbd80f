"""The page's types are those of the server's models."""

from tools.make_protocol import TARGET, protocol


def test_the_pages_types_are_up_to_date():
    assert TARGET.read_text("utf-8") == protocol(), "Run `python -m tools.make_protocol`"
