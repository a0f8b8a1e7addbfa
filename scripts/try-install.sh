#!/usr/bin/env bash
# Installs the last commit outside the checkout, from `npm pack` and from a git URL, and checks that each serves the game.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export npm_config_audit=false npm_config_fund=false npm_config_loglevel=error

# Usage: try_install NAME NPM_ARGUMENT...
try_install() {
  local folder=$scratch/$1
  echo "Installing from $1…"
  mkdir -p "$folder/home"
  cd "$folder"
  echo '{"private": true, "type": "module"}' >package.json
  npm install "${@:2}"
  env -u DATA_DIR HOME="$folder/home" "$checkout/scripts/try-server.sh" node_modules/.bin/neko-parlour
  if [[ ! -f home/.neko-parlour/parlour.sqlite ]]; then
    echo 'The database is not in the home folder.' >&2
    exit 1
  fi
}

# Packing builds, so it happens in a clone.
git init --quiet "$scratch/clone"
cd "$scratch/clone"
git fetch --quiet --update-shallow "$checkout" HEAD
git checkout --quiet -B trial FETCH_HEAD
npm ci --include=dev --ignore-scripts
npm pack --pack-destination "$scratch" >/dev/null

try_install tarball "$scratch"/neko-parlour-*.tgz
echo 'Writing a game against it…'
cp -r "$scratch/clone/scripts/author-trial" .
"$scratch/clone/node_modules/.bin/tsc" -p author-trial
node author-trial/out/use.js
node_modules/.bin/neko-parlour check author-trial/game.js >/dev/null

# npm 12 installs from git only when told that it may.
npm_config_allow_git=root try_install git "git+file://$scratch/clone"
