"""`python -m hulkcore`, for when the `hulkcore` script is not on the path."""

from hulkcore.cli import main

if __name__ == "__main__":
    main(prog_name="hulkcore")
