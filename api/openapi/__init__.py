"""The OpenAPI document. Its schemas are derived from the engine, so that they cannot drift."""
