"""Print the API's OpenAPI document, with no server running."""

import importlib
import tempfile

# By name, since mypy knows the package as the folder `api`.
api = importlib.import_module("hulkcore_api")

with tempfile.TemporaryDirectory() as folder:
    app = api.create_app(f"sqlite:///{folder}/games.db")
    print(app.test_client().get("/openapi.json").text)
