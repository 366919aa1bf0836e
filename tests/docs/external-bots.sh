# shellcheck shell=bash
cp "$RINGFALL_SOURCE/tools/example_bot.py" .
