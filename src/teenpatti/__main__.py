"""`python -m teenpatti`, for when the command isn't on the path."""

from teenpatti.cli import main

if __name__ == "__main__":
    main()
