#!/bin/sh
# Lint the browser client, and check its JSDoc types against the API's own OpenAPI document.
# With --fix, format it first. None of this is needed to run the client.
set -eu
cd "$(dirname "$0")"
test node_modules -nt package-lock.json ||
    npm ci --silent --prefer-offline --ignore-scripts --no-audit --no-fund
PATH="$PWD/node_modules/.bin:$PATH"

mkdir -p build
../../.venv/bin/python openapi.py > build/latest.json
if ! cmp -s build/latest.json build/openapi.json; then
    openapi-typescript build/latest.json --output build/schemas.d.ts > /dev/null
    mv build/latest.json build/openapi.json
fi

status=0
biome check --error-on-warnings --colors=off ${1:+--write} ../../api/web || status=1
tsc || status=1
exit $status
