from tests.support.ui import desk, shop  # noqa: F401
