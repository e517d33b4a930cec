"""Lets `python -m manasolver` stand in for the command."""

from manasolver.cli import main

if __name__ == "__main__":
    main(prog_name="manasolver")
