# shellcheck shell=bash
ringfall batch royale --seeds 1..4 --out royale.db
