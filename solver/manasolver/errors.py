"""The errors that callers can catch."""


class InputError(Exception):
    """Bad input. `place` says where it is, such as `board.yaml:7`, and may be empty."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(cause, place)
        self.cause = cause
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


class SolverError(Exception):
    """The rules misbehaved on a valid board, which is a bug in manasolver."""


class WorkerLostError(Exception):
    """A worker process was killed from outside, as happens when memory runs out."""
