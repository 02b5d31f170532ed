"""Fixtures that put a handheld on each tier, and the settings that all tests share."""

from hypothesis import settings

from support.runtimes import SKIPPED

# No deadline: how long an example takes depends on what else the computer is doing.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_terminal_summary(terminalreporter):
    reasons = {report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(reasons):
        if SKIPPED in reason:
            terminalreporter.write_line(reason[reason.index(SKIPPED) :], yellow=True)
