# shellcheck shell=bash
git init --quiet
mkdir replays
cp -r "$RINGFALL_SOURCE/replays/golden" replays
ringfall run royale --out m.rfr
