#!/bin/sh
# Build an sdist and, from it, a wheel. Install that somewhere else, and use it as a user would.
set -eu
python=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# From a copy, since a build rewrites metadata that the tests may be reading.
mkdir "$scratch/source"
tar -cf - --exclude=./.venv --exclude=./.git --exclude=./build --exclude=node_modules \
    --exclude=__pycache__ --exclude='.*_cache' --exclude='*.egg-info' . | tar -xf - -C "$scratch/source"
"$python" -m build --outdir "$scratch/dist" "$scratch/source" > "$scratch/build.log" 2>&1 ||
    { cat "$scratch/build.log"; exit 1; }
"$python" -m venv "$scratch/venv"
cd "$scratch"
venv/bin/pip install --quiet --disable-pip-version-check dist/*.whl

venv/bin/hulkcore play rescue --marines random --stealers random --seed 1 | tail -n 1
cat > user.py <<'PYTHON'
import hulkcore

steps: int = hulkcore.Game("defend").state.playout(1)
cost: int = hulkcore.Game("decoy").preview("b11 reinforce A")["cost"]
PYTHON
venv/bin/python user.py
"$python" -m mypy --strict --python-executable venv/bin/python user.py
venv/bin/hulkcore arena mcts:simulations=4 random -m training-burn --pairs 1 --out match > /dev/null
venv/bin/hulkcore render defend | grep -q "hc-unit-sergeant"
venv/bin/python -c "import hulkcore.envs; hulkcore.envs.Batch" 2>&1 | grep -F "hulkcore[numpy]"
venv/bin/python - <<'PYTHON'
import hulkcore_api

client = hulkcore_api.create_app("sqlite:///games.db").test_client()
assert client.post("/v1/games", json={"mission": "exterminate"}).status_code == 201
assert client.get("/docs/swagger-ui-bundle.js").status_code == 200
assert client.get("/", headers={"Accept": "text/html"}).mimetype == "text/html"
for name in ("main.js", "lobby/lobby.css", "art/sheet.svg", "art/art.css"):
    assert client.get(f"/web/{name}").status_code == 200, name
PYTHON
echo "The wheel works outside the checkout."
