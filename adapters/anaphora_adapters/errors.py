"""What the adapters raise and warn of."""


class AnaphoraError(Exception):
    """A failure that the user can mend. Its message says how."""


class InputError(AnaphoraError):
    """A file that cannot be read. It prints as `file:line: cause`."""

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        # All three go to `args`, so that the error survives the trip from a worker process.
        super().__init__(file, line, cause)
        self.file = file
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.cause}"


class InputWarning(UserWarning):
    """The input can be read, but the answers will be poor."""
