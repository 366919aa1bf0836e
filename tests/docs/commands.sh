# shellcheck shell=bash
ringfall run tanks --out before.rfr
cp before.rfr after.rfr
head -c -20 before.rfr >match.rfr.partial
mkdir replays
cp -r "$RINGFALL_SOURCE/replays/golden" replays
ringfall batch royale --seeds 1..1000 --out royale.db
cp royale.db before.db
ringfall batch royale --seeds 1..1000 --set circles.phases.2.wait=80 --out after.db
printf 'match,elapsed_ms\na,61000\na,95000\n' >deaths.csv
echo '{"tick": 1, "id": 7, "x": 0.5, "y": 2}' >server.jsonl
printf '#!/bin/sh\nexit 1\n' >check.sh
chmod +x check.sh
