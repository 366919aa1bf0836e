# shellcheck shell=bash
mkdir trained
cp "$RINGFALL_SOURCE/policies/tanks.json" trained/dodger.json
