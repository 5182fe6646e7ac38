"""Seeded sequences of calls, and the same sequence as a Lua script for Golly and a Python script for lifescope.

After each call both scripts log its result and all that a script can see of the layer.
"""

import json
import random

# Golly 3.3 has all of these. The rules differ from their mirror images wherever their notation allows.
RULES = ["B3/S23", "Life", "B36/S23", "B2-a/S12", "B013/S012", "B2/S34H", "345/2/4", "23/3/2", "LifeHistory"]
RULES += ["WireWorld", "JvN29", "R2,C0,M1,S3..7,B4..5,NM", "W110", "23/3", "B3/S23:T12,9", "B3/S23:P9,12"]
RULES += ["B3/S23:K10*,8", "/2/3:T10,10", "B3/S23:T0,7", "no-such-rule"]
ALGORITHMS = ["QuickLife", "HashLife", "Generations", "Larger than Life", "JvN", "RuleLoader", "RuleTable", "Slow"]
TEXTS = ["bo$2bo$3o!", "2x$2x!", "2o$2o! A block.", ".A2B$pAq$0o3\no!", "\n.*.\n\n**O*", "3o2$b2o"]
CLIPS = ["x = 4, y = 3, rule = B3/S23\n$b2o!", "x = 3, y = 2, rule = WireWorld\nA.C$2B!", "....\n.O..\n..OO\n"]
OPTIONS = ["savexrle", "hashing", "boldspacing", "opacity", "showgrid", "showpatterns", "nothing"]
WATCHED = "getrule getalgo getgen getpop getrect getselrect getbase getstep getname getlayer numlayers numstates"


def sequence(seed, length=40):
    draw = random.Random(seed)
    number, pick = draw.randint, draw.choice

    def cells():
        if draw.random() < 0.6:
            return [number(-4, 3) for _ in range(2 * number(0, 24))]
        listed = [n for _ in range(number(1, 12)) for n in (number(-4, 3), number(-4, 3), pick([0, 1, 1, 1, 2, 3]))]
        return listed + [0] * (1 - len(listed) % 2)

    def rectangle():
        return pick([[], *[[number(-6, 1), number(-6, 1), number(1, 9), number(1, 9)]] * 9])

    # Golly's `reset` reads the last file again, so none is written twice.
    files = ["first.rle"]

    def new_file():
        files.append(f"{seed}-{len(files)}.rle")
        return files[-1]

    def move():
        return [number(-2, 2), number(-2, 2), *pick([[1, 0, 0, 1], [0, -1, 1, 0], [-1, 0, 0, 1], [1, 1, 0, 2]])]

    makers = [
        (4, "putcells", lambda: [cells()]),
        (3, "putcells", lambda: [cells(), *move(), pick(["or", "xor", "and", "not", "copy"])]),
        (1, "setcell", lambda: [number(-7, 7), number(-7, 7), number(0, 3)]),
        (1, "getcell", lambda: [number(-7, 7), number(-7, 7)]),
        (4, "select", lambda: [rectangle()]),
        (1, "getcells", lambda: [rectangle()]),
        (1, "hash", lambda: [rectangle() or [0, 0, 1, 1]]),
        (3, "run", lambda: [pick([-1, 0, 1, 1, 2, 3, 7, 20])]),
        (1, "step", list),
        (1, "setstep", lambda: [pick([-9, -1, 0, 1])]),
        (1, "setbase", lambda: [number(0, 6)]),
        (2, "reset", list),
        (1, "setgen", lambda: [pick(["0", "1", "+3", "-2", "1,000", "x"])]),
        (2, "advance", lambda: [number(0, 1), number(-1, 5)]),
        (2, "rotate", lambda: [number(0, 1)]),
        (1, "flip", lambda: [number(0, 1)]),
        (1, "clear", lambda: [number(0, 1)]),
        (1, "shrink", lambda: [pick([True, False])]),
        (1, "cut", list),
        (1, "copy", list),
        (1, "setclipstr", lambda: [pick(CLIPS)]),
        (1, "getclipstr", list),
        (1, "getclip", list),
        (3, "paste", lambda: [number(-6, 3), number(-6, 3), pick(["or", "xor", "and", "copy"])]),
        (2, "setrule", lambda: [pick(RULES)]),
        (1, "setalgo", lambda: [pick(ALGORITHMS)]),
        (1, "evolve", lambda: [cells(), number(0, 6)]),
        (0.5, "parse", lambda: [pick(TEXTS), *move()]),
        (0.5, "transform", lambda: [cells(), *move()]),
        (0.5, "join", lambda: [cells(), cells()]),
        (0.5, "new", lambda: [pick(["", "fresh"])]),
        (0.5, "setname", lambda: ["renamed"]),
        (1, "save", lambda: [new_file(), "rle"]),
        (0.5, "store", lambda: [cells(), new_file()]),
        (1, "open", lambda: [pick(files)]),
        (0.5, "load", lambda: [pick(files)]),
        (0.5, "setoption", lambda: [pick(OPTIONS), number(0, 1)]),
        (0.5, "getoption", lambda: [pick(OPTIONS)]),
        (0.3, "addlayer", list),
        (0.3, "clone", list),
        (0.3, "duplicate", list),
        (0.5, "dellayer", list),
        (0.5, "setlayer", lambda: [number(0, 2)]),
        (0.3, "movelayer", lambda: [number(0, 2), number(0, 2)]),
        (0.3, "getwidth", list),
    ]
    chosen = draw.choices(makers, [weight for weight, *_ in makers], k=length)
    start = [("restart", []), ("setrule", [pick(RULES)]), ("putcells", [cells()])]
    calls = start
    for _, name, arguments in chosen:
        calls.append((name, arguments()))
        if name in ("save", "store"):
            calls.append(("read", [files[-1]]))
    return calls


RESTART = [
    ("new", ["start"]),
    ("setalgo", ["QuickLife"]),
    ("setrule", ["B3/S23"]),
    ("setoption", ["savexrle", 1]),
    ("setclipstr", [CLIPS[0]]),
    ("store", [[0, 0], "first.rle"]),
]

LUA = """
local g, log = golly(), io.open("log.txt", "w")
local function text(value)
    if type(value) == "table" then
        local parts = {}
        for place, item in ipairs(value) do parts[place] = text(item) end
        return table.concat(parts, " ")
    end
    return value == nil and "" or (tostring(value):gsub("\n", "|"))
end
local own = {}
function own.restart()
    while g.numlayers() > 1 do g.dellayer() end
    for _, call in ipairs(%(restart)s) do g[call[1]](table.unpack(call[2])) end
end
function own.read(path)
    local file = io.open(path)
    return file and file:read("a")
end
function own.getclip()
    local width, height, cells = g.getclip()
    return {width, height, table.unpack(cells)}
end
for _, call in ipairs(%(calls)s) do
    local is_ok, result = pcall(own[call[1]] or g[call[1]], table.unpack(call[2]))
    local seen = {is_ok and text(result) or "error", text(g.getcells(g.getrect()))}
    for name in ("%(watched)s"):gmatch("%%S+") do seen[#seen + 1] = text(g[name]()) end
    log:write(table.concat(seen, "; "), "\n"):flush()
    collectgarbage()
end
os.exit(0)
"""

PYTHON = """
import golly as g, os
log = open("log.txt", "w")
def text(value):
    if isinstance(value, list):
        return " ".join(map(text, value))
    return "" if value is None else str(value).replace("\\n", "|")
def restart():
    while g.numlayers() > 1: g.dellayer()
    for name, arguments in %(restart)r: getattr(g, name)(*arguments)
def read(path):
    return open(path).read() if os.path.exists(path) else None
for name, arguments in %(calls)r:
    try:
        result = text((globals().get(name) or getattr(g, name))(*arguments))
    except RuntimeError:
        result = "error"
    seen = [result, text(g.getcells(g.getrect()))]
    print(*seen, *(text(getattr(g, name)()) for name in "%(watched)s".split()), sep="; ", file=log, flush=True)
"""


def as_lua(calls):
    def table(value):
        return "{" + ",".join(map(table, value)) + "}" if isinstance(value, list | tuple) else json.dumps(value)

    return LUA.replace('"\n"', '"\\n"') % {"restart": table(RESTART), "calls": table(calls), "watched": WATCHED}


def as_python(calls):
    return PYTHON % {"restart": RESTART, "calls": calls, "watched": WATCHED}
