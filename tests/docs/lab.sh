# shellcheck shell=bash
ringfall batch tanks --seeds 1..4 --out main.db
cp main.db branch.db

# A playtest with a known answer: the log of simulated matches.
cat >game.json <<END
{"extends": "$RINGFALL_SOURCE/bench/skirmish.json", "team_size": 1,
 "agents": [{"count": 24, "bot": {"name": "survivor", "temperament": "edge"}}]}
END
ringfall batch game.json --seeds 1..400 --out playtest.db \
    --set bots.temperaments.edge.hot_drop=0.8 --set bots.temperaments.edge.aggression=0.8
sqlite3 -csv -header playtest.db 'SELECT match_id, time, player, cause FROM deaths' >deaths.csv
