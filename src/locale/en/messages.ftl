### Errors, warnings and findings. The command line shares them.

## analysis

piece-that-depends-on-grid = Piece that depends on the grid
reach-must-be-at-least-1 = the reach must be at least 1
at-most-most-cells-cells-can = at most { $most_cells } cells can be taken apart
still-life-of-least = Still life of { $least }
period-period-oscillator-of-least = Period-{ $period } oscillator of { $least }
period-period-spaceship-of-least = Period-{ $period } spaceship of { $least }
notes-were-left-out = { $marks }'s notes were left out
search-stopped-at-limit-of-seconds = the search stopped at its limit of { $seconds } s
the-search-stopped-error = the search stopped: { $error }
spaceships-escape-so-whole-never-repeats = spaceships escape, so the whole never repeats
still-growing-at-generation-generation = it is still growing at generation { $generation }
no-period-up-to-period-was = no period up to { $period } was found by generation { $generation }
does-not-repeat-after-generations = it does not repeat after { $generations }
true-period-may-be-divisor-of = the true period may be a divisor of this one
glider = Glider
lightweight-ship = Lightweight ship
middleweight-ship = Middleweight ship
heavyweight-ship = Heavyweight ship
north-west = north-west
north = north
north-east = north-east
west = west
east = east
south-west = south-west
south = south
south-east = south-east
still-life = still life
oscillator = oscillator
spaceship = spaceship
dies = dies
settles = settles
gun = gun
puffer = puffer
rake = rake
growth = growth
unknown = unknown
by-cells-every-generations = by { $cells } every { $generations }
speed-orthogonal = { $cells }c{ $per } orthogonal
speed-diagonal = { $cells }c{ $per } diagonal
census = census
output = output
soup-that-settles = soup that settles
other-growth = other growth
period-outputs-output-period = { $period } (the output's is { $output_period })
least-to-most = { $least } to { $most }
kind = kind
fact-name = name
fact-period = period
mod = mod
grows = grows
fact-speed = speed
moves = moves
from = from
generation-start = generation { $start }
at-generation-settles = at generation { $settles }
fact-population = population
heat = heat
volatility = volatility
any-strictly-strict = { $any }, strictly { $strict }
apgcode = apgcode
note = note

## document

copied-cells = Copied { $cells }
cells-too-many-for-system-clipboard = { $cells }: too many for the system clipboard, but they can be pasted in this window
system-clipboard-not-available-but-copy = The system clipboard is not available, but the copy can be pasted in this window
the-clipboard = the clipboard
undo-clear = clear
undo-random-fill = random fill
undo-draw = draw
clear-inside = clear inside
clear-outside = clear outside
invert = invert
undo-cut = cut
paste-was-advanced-by-one-generation = The paste was advanced by one generation, since this rule differs at odd and even ones
rule-change = rule change
grid-change = grid change
no-selection = select some cells first
there-no-live-cells-there = there are no live cells there
that-area-outside-grid = that area is outside the grid
clipboard-holds-no-pattern = the clipboard holds no pattern
there-nothing-to-undo = there is nothing to undo
there-nothing-to-redo = there is nothing to redo
history-starts-at-generation-generation = history starts at generation { $generation }
random-fill-covers-at-most-most = a random fill covers at most { $most_cells } cells; select less
more-than-most-cells-lie-around = more than { $most } cells lie around that object, so drag a rectangle to select it
only-objects-that-repeat-such-as = only objects that repeat, such as ships and oscillators, can go backward, and { $cells } do not
these-objects-cannot-go-back-that = these objects cannot go back that far, because some of them would have met
selection-does-not-start-to-repeat = the selection does not start to repeat within { $watched_generations } generations of generation { $generation }
selection-does-not-repeat-before-edit = the selection does not repeat before the edit at generation { $generation }, so search from there
these-objects-cannot-go-back-that-far = these objects cannot go back that far, because some of them would have met the grid's edge
this-rule-changes-with-time-so = this rule changes with time, so the generation can move only by a multiple of { $period }
no-later-edits-have-been-replaced = no later edits have been replaced
there-no-folder-to-install-rules = there is no folder to install rules in
path-exists-already-so-choose-another = { $path } exists already, so choose another name for the sequence
chart-exported-as-numbers-so-end = the chart is exported as numbers, so end its name in .csv
that-failed-because-of-fault-in = that failed because of a fault in lifescope
some-of-these-cells = some of these cells
cells-near-x-y = the cells near { $x }, { $y }
saved-with-summary = Saved { $shown }: { $saved }
installed-rule-rule-among-presets-and = Installed the rule { $rule } among the presets, and changed this tab to it
installed-new-rule-old-one-kept = Installed a new { $rule }. The old one is kept as { $old }
undo-open = open
new-start = new start
undo-set-generation = set generation
undo-comments = comments
origin = origin
replay = replay
replayed-count = Replayed { $count }
undo-script = script
undo-move = move
rotate = rotate
flip = flip
advance-selection = advance selection
undo-advance-outside = advance outside
no-symmetry = None
mirror = Mirror
two-mirrors = Two mirrors
half-turn = Half turn
quarter-turn = Quarter turn
kaleidoscope = Kaleidoscope
steps-of-size = steps of { $size }
steps-of-a-power = steps of { $times }2^{ $log2 }
n1-generation-a-second = 1 generation a second
rate-generations-a-second = { $rate } generations a second
steps-a-second = { $steps }, { $rate } a second
automatic-steps = automatic: { $steps }
undo-reset = reset
rewind = rewind
undo-run = run
close-tab-forget-undo-list-or = Close a tab, forget the undo list, or allow more memory in Preferences
not-readable-workspace-error = not a readable workspace: { $error }
not-a-workspace = not a workspace
version-version-workspace-needs-newer-lifescope = a version { $version } workspace needs a newer lifescope
rule-file-missing = a rule file is missing
history-has-no-start = its history has no start
history-out-of-order = its history is out of order

## engine

at-this-range-pattern-must-be = at this range, a pattern must be less than 2^{ $pattern_level } cells across

## error

it-is-empty = it is empty
unknown-format-expected-rle-macrocell-life = unknown format: expected RLE, macrocell, Life 1.05 or 1.06, MCell, rows of cells, an apgcode, a JSON board or a picture
line-with-cause = line { $line }: { $cause }
rule-with-cause = rule "{ $text }": { $cause }
rule-has-no-state-state = the rule has no state { $state }
cell-outside-grid = the cell is outside the grid
name-must-end-in-extensions-with = the name must end in { $extensions }, with .gz after it to compress
beyond-size-limit-generations-and-coordinates = beyond the size limit: generations and coordinates must stay below 2^{ $limit_log2 }
pattern-does-not-fit-in-memory = the pattern does not fit in the memory limit of { $limit_bytes }
rule-explodes-unsettled-of-first-soups = the rule explodes: { $unsettled } of the first { $soups } soups never settled
pattern-too-large-for-format-save = the pattern is too large for { $format }; save it as macrocell (.mc)

## film

name-of-picture-must-end-in = the name of a picture must end in .png or .gif
pattern-was-not-found-to-repeat = the pattern was not found to repeat, so give the velocity to follow it at
width-height-pixels = { $width } × { $height } pixels
frames-and-loop = , { $frames } frames{ $ending }
a-seamless-loop = , a seamless loop
pictures-sides-must-be-from-1 = a picture's sides must be from 1 to { $largest_side } pixels

## format

expected-one-apgcode-on-one-line = expected one apgcode, on one line
apgcode-has-dying-cells-so-needs = the apgcode has dying cells, so it needs its own Generations rule: give that with it
apgcode-stops-after-y = the apgcode stops after a y
zip-archive-that-read-as-one = a zip archive that is read as one pattern is at most 1 GiB
zip-archive-with-no-pattern-in = it is a zip archive with no pattern in it
zip-archive-so-name-pattern-in = it is a zip archive, so name a pattern in it:
or-shown-more = or { $shown } more
folder-does-not-exist = its folder does not exist
not-regular-file = it is not a regular file
file-read-only = the file is read-only
folder-cannot-be-written-to = its folder cannot be written to
bad-x-or-y-error = bad x or y: { $error }
this-workspace-which-only-lifescope-program = this is a workspace, which only the lifescope program opens, and only from a file
not-json-board-cause = not a JSON board: { $cause }
board-width-by-height-but-has = the board is { $width } by { $height }, but has { $count } rows
row-row-of-board-must-have = row { $row } of the board must have { $width } cells, each 0 or 1
not-json-board-key-or-value = not a JSON board: a key or value is longer than { $limit } MiB
json-board-at-most-1-gib = a JSON board is at most 1 GiB
json-board-holds-only-two-states = a JSON board holds only two states
grid-too-large-for-json-board = the grid is too large for a JSON board
fault-save-as-rle-rle-or = { $fault }; save it as RLE (.rle) or macrocell (.mc)
a-json-board = a JSON board
for-golly-save-as-rle-rle = for Golly, save it as RLE (.rle)
for-golly-save-as-macrocell-mc = for Golly, save it as macrocell (.mc)
under-this-rule-opens-only-rle = under this rule it opens only RLE (.rle), so the pattern must be smaller or nearer the origin
save-as-uncompressed-rle-rle-for = save it as uncompressed RLE (.rle) for a recent Golly, or{ " " }
golly-will-not-find-rule-in = Golly will not find the rule in this file; { $form }put { $name }.rule in its rules folder
golly-cannot-open-macrocell-under-larger = Golly cannot open a macrocell under a Larger than Life rule
golly-cannot-open-macrocell-under-b0 = Golly cannot open a macrocell under a B0 rule whose background alternates
golly-3-3-runs-this-map = Golly 3.3 runs this MAP rule upside down when it opens a macrocell
golly-wraps-this-formats-coordinates-at = Golly wraps this format's coordinates at 2^31, so it will misplace the cells
golly-folds-plaintext-rows-of-20 = Golly folds plaintext rows of 20,000 cells or more, so it will misplace the cells
golly-starts-mcell-file-at-generation = Golly starts an MCell file at generation 0, and this B0 rule is at an odd generation
golly-3-3-opens-mcell-file = Golly 3.3 opens an MCell file of an unbounded Larger than Life rule as an empty board
golly-centres-mcell-pattern-on-board = Golly centres an MCell pattern on its board, so it will meet the edges differently
this-may-be-comment-or-row = this may be a comment or a row of cells: remove it, or fill the row with dots
not-readable-name-image-error = not a readable { $name } image: { $error }
image-width-by-height-and-must = the image is { $width } by { $height }, and must have 1 to 2^26 pixels
dark-pixels-were-read-as-live = dark pixels were read as live cells; if the image is light on dark, invert it
only-animations-first-frame-was-read = only the animation's first frame was read
coordinate-beyond-2-60-limit-for = a coordinate is beyond 2^60, the limit for this format
expected-p-and-two-whole-numbers = expected #P and two whole numbers
lifescope-does-not-read-xlifes-named = lifescope does not read Xlife's named blocks and inclusions
unexpected-character-in-row-of-cells = unexpected { $character } in a row of cells
expected-cells-x-and-y-as = expected a cell's x and y, as two whole numbers
format-cannot-hold-rule-rule-save = { $format } cannot hold the rule { $rule }; save it as RLE (.rle) or macrocell (.mc)
unpacks-to-more-than-1-gib = it unpacks to more than 1 GiB, the limit for compressed input
comments-and-blank-lines-above-pattern = the comments and blank lines above a pattern are at most 256 MiB
cannot-keep-inputs-start-in-temporary = cannot keep the input's start in a temporary file: { $error }
line-longer-than-1-mib-limit = the line is longer than 1 MiB, the limit for this format
cannot-read-further-error = cannot read further: { $error }
folder-not-pattern = it is a folder, not a pattern
zip-archive-within-another-not-read = a zip archive within another is not read
rule-file-at-most-64-mib = a rule file is at most 64 MiB
leaf-at-most-8-cells-wide = a leaf is at most 8 cells wide and 8 high
unexpected-character-in-leaf = unexpected { $character } in a leaf
node-number-used-before-defined = node { $number } is used before it is defined
node-number-has-level-found-so = node { $number } has level { $found }, so it cannot be a child at level { $level }
node-root-is-missing = node { $root } is missing
state-at-most-255 = a state is at most 255
expected-one-frames-with-count-generation = expected one #FRAMES, with a count, a generation and a step such as 2^3
frame-must-come-after-frames = #FRAME must come after #FRAMES
expected-row-of-cells-node-or = expected a row of cells, a node or a comment
some-nodes-not-part-of-last = some nodes are not part of the last one, so the file may be cut short
expected-level-and-four-node-numbers = expected a level and four node numbers
level-level-outside-size-limit-of = level { $level } is outside the size limit of 2^{ $limit_log2 } cells a side
timeline-has-only-count-frames = the timeline has only { $count } frames
expected-frame-number = expected frame { $number }
expected-frame-frames-number-and-node = expected #FRAME, the frame's number and a node number
only-found-of-count-frames-there = only { $found } of { $count } frames are there, so the file may be cut short
no-frame-at-files-generation-so = no frame is at the file's generation, so the first was opened
pattern-would-take-more-than-2 = the pattern would take more than 2^32 lines of macrocell
expected-size-such-as-80x60 = expected a size such as 80x60
expected-wrap-0-or-wrap-1 = expected #WRAP 0 or #WRAP 1
expected-keyword-such-as-l-or = expected a keyword such as #L or #D at the start of the line
mcell-cannot-hold-grid-grid-save = MCell cannot hold the grid { $grid }; save it as RLE (.rle) or macrocell (.mc)
lifescope-runs-mcells-rules-table-game = lifescope runs MCell's Rules table game only where it equals a Life-like, Generations, History or WireWorld rule
tables-marked-states-were-read-as = the table's marked states were read as those of a History rule
this-game-needs-rule-line = this game needs a #RULE line
lifescope-does-not-run-this-rule = lifescope does not run this rule of MCell's { $game } game
lifescope-does-not-run-mcells-game = lifescope does not run MCell's { $game } game
line-line-this-rule-was-ignored = line { $line }: this rule was ignored, because the file gives another
line-line-rule-was-read-as = line { $line }: the rule was read as "{ $text }", and what follows it as a remark
line-line-text-was-read-as = line { $line }: "{ $text }" was read as one rule, with no remark
rules-within-patterns-file-at-most = the rules within a pattern's file are at most 64 MiB
rule-with-warning = rule { $name }: { $warning }
line-line-this-rule-file-was = line { $line }: this rule file was not used, because the pattern's rule is { $rule }
state-state-in-two-state-pattern = state { $state } in a two-state pattern
state-state-in-pattern-whose-rule = state { $state } in a pattern whose rule has only the states 0 to { $last }
bad-generation-error = bad generation: { $error }
only-first-limit-mib-of-comments = only the first { $limit } MiB of comments were kept
this-resembles-header-or-cells-but = this resembles a header or cells, but is in an { $cause }
lines-have-been-joined-into-one = the lines have been joined into one, and only RLE can be read that way
another-pattern-starts-here-but-first = another pattern starts here, but the first has no closing '!'
cells-have-no-closing-so-file = the cells have no closing '!', so the file may be cut short
line-line-this-rule-was-ignored-because = line { $line }: this rule was ignored, because it is not above the cells
another-pattern-starts-at-line-line = another pattern starts at line { $line }; only the first was read
line-line-cells-after-closing-were = line { $line }: cells after the closing '!' were not read
of-two-state-pattern = { " " }of a two-state pattern
unexpected-found-among-cellskind = unexpected { $found } among the cells{ $kind }
cells-stop-in-middle-of-run = the cells stop in the middle of a run: is the file cut short?
run-cannot-have-length-0 = a run cannot have length 0
run-reaches-past-2-61-cells = a run reaches past 2^61 cells, the limit for RLE
bad-position-cause = bad position: { $cause }
remark-and-not-as-count-of = a remark, and not as a count of cells
cells-and-not-as-remark = cells, and not as a remark
line-line-word-at-end-of = line { $line }: the word at the end of the header was read as { $reading }
header-has-nothing-after-key-broken = the header has nothing after "{ $key } =": is it broken across lines?
not-clear-where-header-ends-start = it is not clear where the header ends: start the cells on a new line
expected-pos-x-y = expected Pos=x,y
words-come-before-cells-start-cells = words come before the cells: start the cells on a new line
cell-has-no-value-write-dead = a cell has no value: write dead cells as 0
count-from-1-to-2-61 = a count is from 1 to 2^61
row-ends-in-number-with-no = the row ends in a number, with no cell after it
this-row-has-count-cells-but = this row has { $count } cells, but the first has { $width }
spaces-may-or-may-not-be = spaces may or may not be dead cells here: write dead cells as dots

## library

damaged-error-and-will-be-set = it is damaged ({ $error }), and will be set aside when a collection is next added
from-newer-lifescope = it is from a newer lifescope
not-folder-or-zip-archive = it is not a folder or a zip archive
librarys-list-could-not-be-read = The library's list could not be read ({ $cause }), and was { $fate }
not-in-library = it is not in the library
lifescope-library-lists-them = `lifescope library` lists them.
did-you-mean-near = Did you mean { $near }?
there-no-such-file-or-library = there is no such file or library pattern. { $advice }
rule-file-needs-name-that-can = a rule file needs a name that can be a file's, and that is no notation such as B3/S23
rule-has-no-table-or-tree = the rule has no @TABLE or @TREE

## number

expected-whole-number-such-as-1000 = expected a whole number such as 1000, 1,000,000, 1e100, 10^100 or 2^64+1
number-cannot-be-negative = the number cannot be negative
beyond-size-limit-number-must-be = beyond the size limit: the number must be below 2^{ $limit_log2 }
expected-size-of-at-least-1m = expected a size of at least 1M, such as 512M or 4G

## rule

sensitised-0 = sensitised 0
sensitised-1 = sensitised 1
sensitised-00 = sensitised 00
sensitised-01 = sensitised 01
sensitised-10 = sensitised 10
sensitised-11 = sensitised 11
sensitised-000 = sensitised 000
ordinary-east = ordinary, east
ordinary-north = ordinary, north
ordinary-west = ordinary, west
ordinary-south = ordinary, south
ordinary-east-excited = ordinary, east, excited
ordinary-north-excited = ordinary, north, excited
ordinary-west-excited = ordinary, west, excited
ordinary-south-excited = ordinary, south, excited
special-east = special, east
special-north = special, north
special-west = special, west
special-south = special, south
special-east-excited = special, east, excited
special-north-excited = special, north, excited
special-west-excited = special, west, excited
special-south-excited = special, south, excited
confluent-firing-next = confluent, firing next
confluent-firing = confluent, firing
confluent-firing-now-and-next = confluent, firing now and next
crossing-firing-east-and-west = crossing, firing east and west
crossing-firing-north-and-south = crossing, firing north and south
crossing-firing-all-ways = crossing, firing all ways
larger-than-life-or-margolus-rule = a Larger than Life or Margolus rule needs a plane (P) or a torus (T) with no shift
margolus-rule-needs-torus-whose-sides = a Margolus rule needs a torus whose sides are even
with-b0-marks-rule-must-let = with B0, a { $marks } rule must let a cell survive when all its neighbours are alive
only-two-life-like-generations-history = only two Life-like, Generations, History, Super, Investigator or Larger than Life rules can alternate
alternating-rules-cannot-have-b0 = alternating rules cannot have B0
alternating-rules-must-be-alike-in = alternating rules must be alike in family, neighbourhood, range and states
rule-file-starts-with-rule-and = a rule file starts with @RULE and its name
empty-space-must-stay-empty-and = empty space must stay empty, and here it does not
set-in-braces-cannot-be-inside = a set in braces cannot be inside a transition: name it on a var line
transition-has-count-states-or-variables = a transition has { $count } states or variables
n-states-neighborhood-and-symmetries-must = n_states, neighborhood and symmetries must come first
key-must-come-first = { $key } must come first
n-states-must-be-from-2 = n_states must be from 2 to 256
neighborhood-must-be-vonneumann-moore-hexagonal = the neighborhood must be vonNeumann, Moore, hexagonal or oneDimensional
neighborhood-must-come-before-symmetries = the neighborhood must come before the symmetries
these-symmetries-apply-only-below-this = these symmetries apply only below this line, but Golly applies the last to the whole table
golly-has-no-such-symmetries-for = Golly has no such symmetries for this neighborhood
this-neighborhood-has-no-symmetries-value = this neighborhood has no symmetries { $value }
key-not-n-states-neighborhood-or = { $key } is not n_states, neighborhood or symmetries
word-neither-state-nor-variable = { $word } is neither a state nor a variable
outcome-last-must-also-be-among = the outcome { $last } must also be among the inputs
n-states-or-neighborhood-missing = n_states or neighborhood is missing
table-too-large-after-variables-and = the table is too large: after its variables and symmetries are expanded it may have 2^22 transitions, and transitions × states may not exceed 2^26
key-must-be-expected = { $key } must be { $expected }
from-2-to-256 = from 2 to 256
four-or-eight = 4 or 8
number-of-nodes-which-nodes = the number of nodes, which is { $nodes }
node-depth-and-states-numbers = a node is a depth and { $states } numbers
there-no-state-child = there is no state { $child }
node-child-not-earlier-node-of = node { $child } is not an earlier node of the next depth
last-node-must-have-depth-inputs = the last node must have depth { $inputs }
only-klein-bottle-has-twist = only a Klein bottle has a twist (*)
only-torus-or-klein-bottle-can = only a torus or a Klein bottle can have a shift
only-plane-or-torus-can-have = only a plane or a torus can have an infinite side
grid-with-infinite-side-cannot-have = a grid with an infinite side cannot have a shift
only-one-pair-of-edges-can = only one pair of edges can have a shift
klein-bottle-has-one-twist-not = a Klein bottle has one twist (*), not two
klein-bottles-shift-goes-with-twist = a Klein bottle's shift goes with its twist (*)
spheres-width-and-height-must-be = a sphere's width and height must be equal
expected-grid-such-as-t100-80 = expected a grid such as :T100,80, starting with P, T, K, C or S
grids-side-at-most-2-000 = a grid's side is at most 2,000,000,000
entry-index-of-margolus-rule-must = entry { $index } of a Margolus rule must be from 0 to 15
entry-0-of-margolus-rule-must = entry 0 of a Margolus rule must be 0, or else 15 with entry 15 being 0
margolus-rule-has-16-entries-and = a Margolus rule has 16 entries, and this has { $entries }
once-alive = once alive
marked-alive = marked, alive
marked-dead = marked, dead
alive-since-the-start = alive since the start
second-mark-alive = second mark, alive
second-mark-dead = second mark, dead
first-colour-alive = first colour, alive
first-colour-trail = first colour, trail
second-colour-alive = second colour, alive
second-colour-trail = second colour, trail
alive-with-no-trail-1 = alive with no trail 1
label-that-fades-at-once = label that fades at once
alive-with-no-trail-2 = alive with no trail 2
label-that-fades-when-touched = label that fades when touched
alive-with-no-trail-3 = alive with no trail 3
cycling-label-1 = cycling label 1
alive-with-no-trail-4 = alive with no trail 4
cycling-label-3 = cycling label 3
alive-with-no-trail-5 = alive with no trail 5
cycling-label-2 = cycling label 2
alive-with-no-trail-6 = alive with no trail 6
hidden-label-shown-when-touched = hidden label, shown when touched
alive-with-no-trail-7 = alive with no trail 7
fixed-on-kills = fixed on, kills
fixed-off-kills = fixed off, kills
fixed-on = fixed on
fixed-off = fixed off
blinking-on-kills = blinking on, kills
blinking-off-kills = blinking off, kills
fixed-on-forces-births = fixed on, forces births
fixed-off-forces-births = fixed off, forces births
blinking-on = blinking on
blinking-off = blinking off
blinking-on-forces-births = blinking on, forces births
blinking-off-forces-births = blinking off, forces births
fixed-off-flips-neighbours = fixed off, flips its neighbours
fixed-on-needs-live-cells-help = fixed on, needs a live cell's help
fixed-on-kills-needs-live-cells = fixed on, kills, needs a live cell's help
on-for-births-only = on for births only
on-for-survivals-only = on for survivals only
blinking-on-for-births = blinking, on for births
blinking-on-for-survivals = blinking, on for survivals
may-be-first-or-second-which = it may be { $first } or { $second }, which are different rules
expected-birth-and-survival-counts-such = expected birth and survival counts such as B3/S23, or a name such as HighLife
only-two-rules-can-alternate = only two rules can alternate
grid-comes-once-after-both-rules = the grid comes once, after both rules
b0-needs-rule-of-two-states = B0 needs a rule of two states
generations-rule-has-from-2-to = a Generations rule has from 2 to 256 states
map-rule-has-86-22-or = a MAP rule has 86, 22 or 6 characters of base64
wolfram-rule-has-even-number-from = a Wolfram rule has an even number from 0 to 254
cell-has-only-size-neighbours = a cell has only { $size } neighbours
letters-need-six-or-eight-neighbours = letters need six or eight neighbours, so they cannot go with V
countletter-names-no-arrangement-of-neighbours = { $count }{ $letter } names no arrangement of neighbours
expected-rule-such-as-r5-c0 = expected a rule such as R5,C0,M1,S34..58,B34..45,NM or R2,C0,S4-7,9,B4,11-12
item-is-given-twice = { $item } is given twice
lifescope-does-not-run-rules-with = lifescope does not run rules with chance (P)
rule-has-at-most-longest-text = a rule has at most { $longest_text } characters
neighbourhood-n-must-be-followed-by = the neighbourhood N must be followed by one of { $letters }
what-must-be-from-least-to = { $what } must be from { $least } to { $most }
with-neighbourhood = with N{ $letter },{ " " }
the-range-r = { $with_shape }the range R
number-of-states-c = the number of states C
m-which-says-whether-cell-counts = M, which says whether a cell counts itself,
with-m-or-with-two-dots = with M or with two dots, { $label } is one interval such as { $label }34..58
label-has-item-which-not-count = { $label } has { $item }, which is not a count or a run of counts
label-has-item-but-count-in = { $label } has { $item }, but a count in this neighbourhood is at most { $largest_count }
label-has-item-which-ends-before = { $label } has { $item }, which ends before it starts
nothing-but-grid-can-follow-nletter = nothing but a grid can follow N{ $letter }
at-this-range-n-takes-digits = at this range, N@ takes { $digits } hexadecimal digits
at-this-range-nw-takes-digits = at this range, NW takes { $digits } hexadecimal digits, or { $twice }
weights-of-states-after-nws-comma = the weights of the states, after NW's comma, are { $states } hexadecimal digits
file-has-no-table-or-tree = { $name } has no @TABLE or @TREE
not-known-rule = it is not a known rule
cause-and-no-name-rule-was = { $cause }, and no { $name }.rule was found in { $searched }or with the pattern
not-name-of-rule-file = it is not the name of a rule file
lifescope-does-not-run-family = lifescope does not run { $family }
partitioned-cellular-automata = partitioned cellular automata
weighted-life-rules = Weighted Life rules
general-binary-rules = General binary rules
mcells-one-dimensional-rules = MCell's one-dimensional rules
cyclic-rules = cyclic rules
triangular-rules = triangular rules
hexagonal-tripod-rules-ht = hexagonal tripod rules (HT)

## script

scripts-need-python-3-but-program = scripts need Python 3, but { $program } cannot be started: { $cause }. Install Python, or name it in LIFESCOPE_PYTHON
the-script-failed-cause = the script failed: { $cause }
python-ended-with-status = Python ended with { $status }

## search

block-laying-switch-engine = Block-laying switch engine
glider-producing-switch-engine = Glider-producing switch engine
long-lived-soup = Long-lived soup
soup-that-dies-late = Soup that dies late
soup-that-leaves-much-ash = Soup that leaves much ash
period-number-oscillator = Period-{ $number } oscillator
period-number-spaceship = Period-{ $number } spaceship
period-number-linear-growth = Period-{ $number } linear growth
irregular-growth-sort = Irregular growth ({ $sort })
something-that-does-not-settle = Something that does not settle
text-no-symmetry-expected-symmetries = { $text } is no symmetry: expected { $symmetries }
seed-must-be-one-word-such = a seed must be one word, such as k_test
soups-run-on-unbounded-plane-so = soups run on the unbounded plane, so leave out the grid
search-needs-rule-with-two-states = a search needs a rule with two states, or a Generations rule

## tree

pattern-to-find-has-no-live = the pattern to find has no live cells
a-format-of-rows = a format of rows

## Counts

count-of-cells =
    { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
count-of-generations =
    { $count ->
        [one] 1 generation
       *[other] { $count } generations
    }
count-of-later-edits =
    { $count ->
        [one] 1 later edit
       *[other] { $count } later edits
    }
count-of-soups =
    { $count ->
        [one] 1 soup
       *[other] { $count } soups
    }
count-of-tabs =
    { $count ->
        [one] 1 tab
       *[other] { $count } tabs
    }
count-of-threads =
    { $count ->
        [one] 1 thread
       *[other] { $count } threads
    }
count-of-seconds =
    { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
count-of-minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
count-of-hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
count-of-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
count-of-years =
    { $count ->
        [one] 1 year
       *[other] { $count } years
    }

## General

verbatim = { $text }
cancelled = cancelled
file-with-cause = { $name }: { $cause }
io-not-found = there is no such file or folder
io-not-permitted = permission was denied
io-no-room = there is no room for the file
io-bad-path = the path cannot be used for this
extensions = .rle, .mc, .cells, .lif, .mcl or .json
two-clauses = { $first }; { $second }
two-sentences = { $first }. { $second }
cells-outside-grid-removed =
    { $count ->
        [one] 1 cell was outside the grid, and was removed
       *[other] { $count } cells were outside the grid, and were removed
    }

## Common objects

object-block = Block
object-blinker = Blinker
object-beehive = Beehive
object-loaf = Loaf
object-boat = Boat
object-ship = Ship
object-tub = Tub
object-pond = Pond
object-long-boat = Long boat
object-toad = Toad
object-beacon = Beacon
object-barge = Barge
object-pulsar = Pulsar
object-lightweight-spaceship = Lightweight spaceship
object-middleweight-spaceship = Middleweight spaceship
object-heavyweight-spaceship = Heavyweight spaceship

## More states

state-dead = dead
state-alive = alive
state-boundary = boundary
state-ground = ground
state-sensitised = sensitised
state-confluent = confluent
plaintext = plaintext
undo-paste = paste
odd-wolfram-rules = odd Wolfram rules
