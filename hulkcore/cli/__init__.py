"""The `hulkcore` command."""

from hulkcore.cli.root import main

__all__ = ["main"]
