"""`--forbid-skips`, for a machine that is meant to have all that the tests need."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--forbid-skips", action="store_true", help="Fail the run if any test is skipped.")


def pytest_sessionfinish(session: pytest.Session) -> None:
    reporter = session.config.pluginmanager.getplugin("terminalreporter")
    if session.config.getoption("--forbid-skips") and (skipped := reporter.stats.get("skipped")):
        reporter.write_line(f"\nSkipping is forbidden: {', '.join(report.nodeid for report in skipped)}")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
