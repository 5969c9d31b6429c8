"""The limits of a request. They are house values, and docs/http.md repeats them."""

from hulkcore.content.limits import FILE_BYTES

BODY_BYTES = FILE_BYTES
NESTING = 32
ACTIONS_IN_SEQUENCE = 100
IDEMPOTENCY_KEY_LENGTH = 255
LARGEST_NUMBER = 2**53 - 1
"""Of a `version` or a `seq`: the largest that every JSON reader holds exactly."""
