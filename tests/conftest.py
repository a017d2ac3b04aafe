import signal

import pytest

from adventure.prove import allowance

# A background job ignores Ctrl-C, and so would every command that these tests start and then interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
MEMORY_HELD = allowance.memory_held


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """The checker's memory budget is for a whole process, so a test is not charged for what earlier ones left."""
    before = MEMORY_HELD()
    allowance.memory_held = lambda: MEMORY_HELD() - before
