# shellcheck shell=bash
ringfall run royale-squads --seed 2 --out other.rfr
ringfall batch royale --seeds 1..4 --out royale.db
