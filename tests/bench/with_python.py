"""One case of tests/bench/run. usage: with_python.py tags|moves|arrays|masks FILE"""

import sys

import xiangqi

job, path = sys.argv[1:]
source = sys.stdin.buffer if path == "-" else path
if job == "tags":
    print(sum(len(game.tags) for game in xiangqi.read(source)))
elif job == "moves":
    print(sum(len(list(game.mainline_moves())) for game in xiangqi.read(source)))
else:
    print(sum(len(batch["move"]) for batch in xiangqi.arrays(source, legal_moves=job == "masks")))
