#!/usr/bin/env bash
# Usage: try-server.sh COMMAND...
# Runs a command that should serve the parlour. Checks that the address it prints serves the game, and that it stops.
set -euo pipefail

scratch=$(mktemp -d)
touch "$scratch/output"
PORT=0 HOST=127.0.0.1 DATABASE_URL='' "$@" >"$scratch/output" 2>&1 &
server=$!
trap 'kill "$server" 2>/dev/null || true; rm -rf "$scratch"' EXIT

fail() {
  cat "$scratch/output" >&2
  echo "$1" >&2
  exit 1
}

get() { curl --fail --silent --show-error --noproxy '*' --max-time 30 "$address$1"; }

# The limit is against hangs: `npm start` may have to install and build first.
until address=$(grep -m 1 -oE 'http://127\.0\.0\.1:[0-9]+$' "$scratch/output"); do
  kill -0 "$server" 2>/dev/null || fail 'The server ended without printing an address.'
  ((SECONDS < 600)) || fail 'The server printed no address.'
  sleep 0.2
done

get /healthz >/dev/null || fail '/healthz does not answer.'
page=$(get /play/freecell) || fail 'The page is not served.'
script=$(grep -m 1 -oE '/assets/[^"]+\.js' <<<"$page") || fail 'The page names no script.'
get "$script" >"$scratch/script" && [[ -s $scratch/script ]] || fail "$script is not served."
[[ $(get '/socket.io/?EIO=4&transport=polling') == *'"sid"'* ]] || fail 'The socket does not answer.'

kill "$server"
wait "$server" || true
SECONDS=0
while get /healthz &>/dev/null; do
  ((SECONDS < 30)) || fail 'The server is still running after SIGTERM.'
  sleep 0.2
done
echo "Served the game at $address, and stopped."
