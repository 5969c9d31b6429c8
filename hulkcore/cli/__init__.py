"""The `hulkcore` command."""
