### analysis

grid-dependent-piece = Piece that depends on the grid
reach-must-be-at-least-1 = the reach must be at least 1
too-many-cells-to-split = at most { $most_cells } cells can be taken apart
unnamed-still-life = Still life of { $least }
unnamed-oscillator = Period-{ $period } oscillator of { $least }
unnamed-spaceship = Period-{ $period } spaceship of { $least }
marked-states-ignored = { $marks }'s notes were left out
search-timed-out = the search stopped at its limit of { $seconds } s
search-stopped-by-error = the search stopped: { $error }
spaceships-escape = spaceships escape, so the whole never repeats
still-growing = it is still growing at generation { $generation }
no-period-found = no period was found by generation { $generation }
period-check-failed = it does not repeat after { $generations }
period-may-be-smaller = the true period may be a divisor of this one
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
growth-rate = by { $cells } every { $generations }
census = census
output = output
other-growth = other growth
period-with-output-period = { $period } (the output's is { $output_period })
least-to-most = { $least } to { $most }
fact-kind = kind
fact-name = name
fact-period = period
fact-mod = mod
fact-growth = grows
fact-speed = speed
fact-displacement = moves
fact-start = from
start-generation = generation { $start }
settling-generation = at generation { $settles }
fact-population = population
fact-heat = heat
fact-volatility = volatility
volatility-with-strict = { $any }, strictly { $strict }
fact-apgcode = apgcode
fact-note = note

## document

copied-cells = Copied { $cells }
too-large-for-clipboard = { $cells }: too many for the system clipboard, but they can be pasted in this window
system-clipboard-unavailable = The system clipboard is not available, but the copy can be pasted in this window
the-clipboard = the clipboard
undo-clear = clear
undo-random-fill = random fill
undo-draw = draw
undo-clear-inside = clear inside
undo-clear-outside = clear outside
undo-invert = invert
undo-cut = cut
paste-advanced-for-parity = The paste was advanced by one generation, since this rule differs at odd and even ones
undo-rule-change = rule change
undo-grid-change = grid change
no-selection = select some cells first
no-live-cells-there = there are no live cells there
area-outside-grid = that area is outside the grid
clipboard-holds-no-pattern = the clipboard holds no pattern
nothing-to-undo = there is nothing to undo
nothing-to-redo = there is nothing to redo
before-start-of-history = history starts at generation { $generation }
random-fill-too-large = a random fill covers at most { $most_cells } cells; select less
too-large-to-select = more than { $most } cells lie around that object, so drag a rectangle to select it
rewind-needs-repeating-objects = only objects that repeat, such as ships and oscillators, can go backward, and { $cells } do not
rewind-would-collide = these objects cannot go back that far, because some of them would have met
selection-does-not-repeat = the selection does not start to repeat within { $watched_generations } generations of generation { $generation }
no-repeat-before-edit = the selection does not repeat before the edit at generation { $generation }, so search from there
rewind-would-meet-edge = these objects cannot go back that far, because some of them would have met the grid's edge
generation-must-keep-phase = this rule changes with time, so the generation can move only by a multiple of { $period }
no-edits-to-replay = no later edits have been discarded
no-rules-folder = there is no folder to install rules in
sequence-name-taken = { $path } exists already, so choose another name for the sequence
chart-needs-csv-extension = the chart is exported as numbers, so end its name in .csv
internal-fault = that failed because of a fault in lifescope
some-of-these-cells = some of these cells
cells-near-x-y = the cells near { $x }, { $y }
saved-with-summary = Saved { $shown }: { $saved }
rule-installed = Installed the rule { $rule } among the presets, and changed this tab to it
rule-replaced = Installed a new { $rule }. The old one is kept as { $old }
undo-open = open
undo-new-start = new start
undo-set-generation = set generation
undo-comments = comments
undo-origin = origin
undo-replay = replay
replayed-edits = Replayed { $count }
undo-script = script
undo-move = move
undo-rotate = rotate
undo-flip = flip
undo-advance-selection = advance selection
undo-advance-outside = advance outside
no-symmetry = None
mirror = Mirror
two-mirrors = Two mirrors
half-turn = Half turn
quarter-turn = Quarter turn
kaleidoscope = Kaleidoscope
steps-of-size = steps of { $size }
steps-of-a-power = steps of { $times }2^{ $log2 }
one-generation-a-second = 1 generation a second
generations-a-second = { $rate } generations a second
steps-a-second = { $steps }, { $rate } a second
undo-reset = reset
undo-rewind = rewind
undo-run = run
free-memory-advice = Close a tab, forget the undo list, or allow more memory in Preferences
workspace-unreadable = not a readable workspace: { $error }
not-a-workspace = not a workspace
workspace-too-new = a version { $version } workspace needs a newer lifescope
rule-file-missing = a rule file is missing
history-has-no-start = its history has no start
history-out-of-order = its history is out of order

## engine

too-wide-for-range = at this range, a pattern must be less than 2^{ $pattern_level } cells across

## error

it-is-empty = it is empty
unknown-format = unknown format: expected RLE, macrocell, Life 1.05 or 1.06, MCell, rows of cells, an apgcode, a JSON board or a picture
line-with-cause = line { $line }: { $cause }
rule-with-cause = rule "{ $text }": { $cause }
rule-has-no-such-state = the rule has no state { $state }
cell-outside-grid = the cell is outside the grid
unknown-extension = the name must end in { $extensions }, with .gz after it to compress
beyond-size-limit = beyond the size limit: generations and coordinates must stay below 2^{ $limit_log2 }
memory-limit-exceeded = the pattern does not fit in the memory limit of { $limit_bytes }
rule-explodes = the rule explodes: { $unsettled } of the first { $soups } soups never settled
too-large-for-format = the pattern is too large for { $format }; save it as macrocell (.mc)

## film

bad-picture-extension = the name must end in .png or .gif, or for video in .mp4, .webm, .mkv or .mov
follow-needs-velocity = the pattern was not found to repeat, so give the velocity to follow it at
size-in-pixels = { $width } × { $height } pixels
frames-and-loop = , { $frames } frames{ $ending }
a-seamless-loop = , a seamless loop
bad-picture-size = a picture's sides must be from 1 to { $largest_side } pixels
bad-animation-numbers = an animation has from 1 to { $most_frames } frames, and neither its step nor its frame rate can be 0

## format

expected-one-apgcode = expected one apgcode, on one line
apgcode-needs-generations-rule = the apgcode has dying cells, so it needs its own Generations rule: give that with it
apgcode-stops-after-y = the apgcode stops after a y
zip-too-large = a zip archive that is read as one pattern is at most 1 GiB
zip-has-no-pattern = it is a zip archive with no pattern in it
zip-needs-pattern-name = it is a zip archive, so name a pattern in it:
zip-more-patterns = or { $shown } more
folder-does-not-exist = its folder does not exist
not-a-regular-file = it is not a regular file
file-is-read-only = the file is read-only
file-written-by-another = another program has written it meanwhile, so it was left alone
folder-cannot-be-written-to = its folder cannot be written to
bad-x-or-y = bad x or y: { $error }
workspace-not-a-pattern = this is a workspace, which only the lifescope program opens, and only from a file
not-a-json-board = not a JSON board: { $cause }
json-wrong-row-count = the board is { $width } by { $height }, but has { $count } rows
json-bad-row = row { $row } of the board must have { $width } cells, each 0 or 1
json-token-too-long = not a JSON board: a key or value is longer than { $limit } MiB
json-board-too-large = a JSON board is at most 1 GiB
json-only-two-states = a JSON board holds only two states
json-grid-too-large = the grid is too large for a JSON board
save-as-rle-or-macrocell = { $fault }; save it as RLE (.rle) or macrocell (.mc)
a-json-board = a JSON board
golly-use-rle = for Golly, save it as RLE (.rle)
lost-position = their position
lost-generation = the generation
lost-comments = the comments
lost-cell-commands = the commands in the comments that change cells
first-and-second = { $first } and { $second }
saved-in-part = { $name } holds the cells, but not { $lost }. To keep it all, save the tab as a workspace.
golly-use-macrocell = for Golly, save it as macrocell (.mc)
golly-opens-only-rle = under this rule it opens only RLE (.rle), so the pattern must be smaller or nearer the origin
golly-use-uncompressed-rle = save it as uncompressed RLE (.rle) for a recent Golly, or{ " " }
golly-will-not-find-rule = Golly will not find the rule in this file; { $form }put { $name }.rule in its rules folder
golly-no-ltl-macrocell = Golly cannot open a macrocell under a Larger than Life rule
golly-no-b0-macrocell = Golly cannot open a macrocell under a B0 rule whose background alternates
golly-flips-map-rule = Golly 3.3 runs this MAP rule upside down when it opens a macrocell
golly-wraps-coordinates = Golly wraps this format's coordinates at 2^31, so it will misplace the cells
golly-folds-long-rows = Golly folds plaintext rows of 20,000 cells or more, so it will misplace the cells
golly-resets-mcell-generation = Golly starts an MCell file at generation 0, and this B0 rule is at an odd generation
golly-opens-mcell-empty = Golly 3.3 opens an MCell file of an unbounded Larger than Life rule as an empty board
golly-centres-mcell-pattern = Golly centres an MCell pattern on its board, which changes how this one evolves
ambiguous-comment-or-row = this may be a comment or a row of cells: remove it, or fill the row with dots
image-unreadable = not a readable { $name } image: { $error }
bad-image-size = the image is { $width } by { $height }, and must have 1 to 2^26 pixels
dark-pixels-read-as-alive = dark pixels were read as live cells; if the image is light on dark, invert it
only-first-frame-read = only the animation's first frame was read
coordinate-too-large = a coordinate is beyond 2^60, the limit for this format
expected-block-position = expected #P and two whole numbers
xlife-blocks-unsupported = lifescope does not read Xlife's named blocks and inclusions
unexpected-character-in-row = unexpected { $character } in a row of cells
expected-cell-coordinates = expected a cell's x and y, as two whole numbers
format-cannot-hold-rule = { $format } cannot hold the rule { $rule }; save it as RLE (.rle) or macrocell (.mc)
unpacked-input-too-large = it unpacks to more than 1 GiB, the limit for compressed input
preamble-too-large = the comments and blank lines above a pattern are at most 256 MiB
cannot-buffer-input = cannot keep the input's start in a temporary file: { $error }
line-too-long = the line is longer than 1 MiB, the limit for this format
cannot-read-further = cannot read further: { $error }
folder-is-not-a-pattern = it is a folder, not a pattern
nested-zip-unsupported = a zip archive within another is not read
rule-file-too-large = a rule file is at most 64 MiB
macrocell-leaf-too-large = a leaf is at most 8 cells wide and 8 high
unexpected-character-in-leaf = unexpected { $character } in a leaf
macrocell-undefined-node = node { $number } is used before it is defined
macrocell-wrong-child-level = node { $number } has level { $found }, so it cannot be a child at level { $level }
macrocell-missing-node = node { $root } is missing
state-too-large = a state is at most 255
macrocell-bad-frames-line = expected one #FRAMES, with a count, a generation and a step such as 2^3
macrocell-frame-before-header = #FRAME must come after #FRAMES
macrocell-unexpected-line = expected a row of cells, a node or a comment
macrocell-unused-nodes = some nodes are not part of the last one, so the file may be cut short
macrocell-cut-short = the file is cut short: its last node is only a part of the pattern
cut-before-cells = the file is cut short: it stops before its first cell. If it is whole, add a line break at its end
viewer-command-refused = LifeViewer's { $name } changes cells later or at random, which lifescope cannot do; remove that command to open the rest
viewer-command-malformed = the arguments of LifeViewer's { $name } cannot be read
viewer-cells-unknown = "{ $name }" is neither cells nor a name that an RLE command has defined
viewer-paste-advanced-too-far = a paste can be advanced by at most { $most } generations
viewer-pastes-too-large = a viewer's commands can paste at most { $most } cells
macrocell-bad-node = expected a level and four node numbers
macrocell-level-out-of-range = level { $level } is outside the size limit of 2^{ $limit_log2 } cells a side
macrocell-too-many-frames = the timeline has only { $count } frames
expected-frame-number = expected frame { $number }
macrocell-bad-frame-line = expected #FRAME, the frame's number and a node number
macrocell-missing-frames = only { $found } of { $count } frames are there, so the file may be cut short
macrocell-opened-first-frame = no frame is at the file's generation, so the first was opened
macrocell-too-many-lines = the pattern would take more than 2^32 lines of macrocell
mcell-bad-size = expected a size such as 80x60
mcell-bad-wrap = expected #WRAP 0 or #WRAP 1
mcell-expected-keyword = expected a keyword such as #L or #D at the start of the line
mcell-cannot-hold-grid = MCell cannot hold the grid { $grid }; save it as RLE (.rle) or macrocell (.mc)
mcell-table-unsupported = lifescope runs MCell's Rules table game only where it equals a Life-like, Generations, History or WireWorld rule
mcell-table-read-as-history = the table's marked states were read as those of a History rule
mcell-needs-rule-line = this game needs a #RULE line
mcell-rule-unsupported = lifescope does not run this rule of MCell's { $game } game
mcell-game-unsupported = lifescope does not run MCell's { $game } game
mcell-bad-votes = expected digits, such as 56789
conflicting-rule-ignored = line { $line }: this rule was ignored, because the file gives another
rule-read-with-remark = line { $line }: the rule was read as "{ $text }", and what follows it as a remark
rule-read-without-remark = line { $line }: "{ $text }" was read as one rule, with no remark
embedded-rules-too-large = the rules within a pattern's file are at most 64 MiB
rule-with-warning = rule { $name }: { $warning }
embedded-rule-unused = line { $line }: this rule file was not used, because the pattern's rule is { $rule }
state-in-two-state-pattern = state { $state } in a two-state pattern
state-beyond-rule = state { $state } in a pattern whose rule has only the states 0 to { $last }
bad-generation = bad generation: { $error }
comments-truncated = only the first { $limit } MiB of comments were kept
damaged-header-or-cells = this resembles a header or cells, but is in an { $cause }
joined-lines-need-rle = the lines have been joined into one, and only RLE can be read that way
rle-unclosed-before-next = another pattern starts here, but the first has no closing '!'
rle-unclosed = the cells have no closing '!', so the file may be cut short
rle-cut-short = the file is cut short: its cells have no closing '!', and do not fill the { $width } x { $height } of its header
embedded-rule-cut-short = the file is cut short: the rule that starts here lacks its last line, "# End of rule."
mcell-cut-short = the file is cut short: it lacks its cells, or the #END that it announces
rows-cut-short = the file is cut short: its last row stops after { $count } of { $width } cells. If that row is whole, add a line break after it
late-rule-ignored = line { $line }: this rule was ignored, because it is not above the cells
only-first-pattern-read = another pattern starts at line { $line }; only the first was read
rle-trailing-cells-ignored = line { $line }: cells after the closing '!' were not read
two-state-pattern-suffix = { " " }of a two-state pattern
rle-unexpected-character = unexpected { $found } among the cells{ $kind }
rle-unfinished-run = the cells stop in the middle of a run: is the file cut short?
rle-zero-run = a run cannot have length 0
rle-run-too-long = a run reaches past 2^61 cells, the limit for RLE
bad-position = bad position: { $cause }
read-as-remark = a remark, and not as a count of cells
read-as-cells = cells, and not as a remark
rle-ambiguous-header-word = line { $line }: the word at the end of the header was read as { $reading }
rle-header-value-missing = the header has nothing after "{ $key } =": is it broken across lines?
rle-header-end-unclear = it is not clear where the header ends: start the cells on a new line
expected-pos-x-y = expected Pos=x,y
words-before-cells = words come before the cells: start the cells on a new line
cell-has-no-value = a cell has no value: write dead cells as 0
count-out-of-range = a count is from 1 to 2^61
row-ends-in-number = the row ends in a number, with no cell after it
row-length-differs = this row has { $count } cells, but the first has { $width }
ambiguous-spaces = spaces may or may not be dead cells here: write dead cells as dots

## library

library-list-damaged = it is damaged ({ $error }), and will be set aside when a collection is next added
library-list-too-new = it is from a newer lifescope
not-a-folder-or-zip = it is not a folder or a zip archive
library-list-unreadable = The library's list could not be read ({ $cause }), and was { $fate }
not-in-library = it is not in the library
library-list-advice = `lifescope library` lists them.
did-you-mean = Did you mean { $near }?
no-such-file-or-pattern = there is no such file or library pattern. { $advice }
bad-rule-file-name = a rule file needs a name that can be a file's, and that is no notation such as B3/S23
rule-has-no-table-or-tree = the rule has no @TABLE or @TREE

## number

expected-whole-number = expected a whole number such as 250, 1e100, 10^100 or 2^64+1
number-cannot-be-negative = the number cannot be negative
number-too-large = beyond the size limit: the number must be below 2^{ $limit_log2 }
expected-memory-size = expected a size of at least 1M, such as 512M or 4G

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
rule-needs-plane-or-torus = a Larger than Life or Margolus rule needs a plane (P) or a torus (T) with no shift
margolus-needs-even-torus = a Margolus rule needs a torus whose sides are even
b0-needs-full-survival = with B0, a { $marks } rule must let a cell survive when all its neighbours are alive
family-cannot-alternate = only two Life-like, Generations, History, Super, Investigator or Larger than Life rules can alternate
alternating-rules-cannot-have-b0 = alternating rules cannot have B0
alternating-rules-must-match = alternating rules must be alike in family, neighbourhood, range and states
rule-file-needs-header = a rule file starts with @RULE and its name
empty-space-must-stay-empty = empty space must stay empty, and here it does not
table-set-inside-transition = a set in braces cannot be inside a transition: name it on a var line
table-wrong-transition-length = a transition has { $count } states or variables
table-settings-must-come-first = n_states, neighborhood and symmetries must come first
key-must-come-first = { $key } must come first
table-bad-state-count = n_states must be from 2 to 256
table-unknown-neighbourhood = the neighborhood must be vonNeumann, Moore, hexagonal or oneDimensional
table-symmetries-too-early = the neighborhood must come before the symmetries
table-symmetries-differ-in-golly = these symmetries apply only below this line, but Golly applies the last to the whole table
table-symmetries-not-in-golly = Golly has no such symmetries for this neighborhood
table-unknown-symmetries = this neighborhood has no symmetries { $value }
table-unknown-setting = { $key } is not n_states, neighborhood or symmetries
table-unknown-word = { $word } is neither a state nor a variable
table-unbound-outcome = the outcome { $last } must also be among the inputs
table-missing-setting = n_states or neighborhood is missing
table-too-large = the table is too large: after its variables and symmetries are expanded it may have 2^22 transitions, and transitions × states may not exceed 2^26
tree-bad-setting = { $key } must be { $expected }
from-2-to-256 = from 2 to 256
four-or-eight = 4 or 8
tree-node-count = the number of nodes, which is { $nodes }
tree-bad-node = a node is a depth and { $states } numbers
tree-no-such-state = there is no state { $child }
tree-bad-child = node { $child } is not an earlier node of the next depth
tree-wrong-root-depth = the last node must have depth { $inputs }
twist-needs-klein-bottle = only a Klein bottle has a twist (*)
shape-cannot-have-shift = only a torus or a Klein bottle can have a shift
shape-cannot-be-infinite = only a plane or a torus can have an infinite side
infinite-grid-cannot-shift = a grid with an infinite side cannot have a shift
only-one-shift-allowed = only one pair of edges can have a shift
only-one-twist-allowed = a Klein bottle has one twist (*), not two
shift-must-match-twist = a Klein bottle's shift goes with its twist (*)
sphere-must-be-square = a sphere's width and height must be equal
expected-grid = expected a grid such as :T100,80, starting with P, T, K, C or S
grid-side-too-long = a grid's side is at most 2,000,000,000
margolus-entry-out-of-range = entry { $index } of a Margolus rule must be from 0 to 15
margolus-bad-first-entry = entry 0 of a Margolus rule must be 0, or else 15 with entry 15 being 0
margolus-wrong-entry-count = a Margolus rule has 16 entries, and this has { $entries }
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
fixed-on-needs-help = fixed on, needs a live cell's help
fixed-on-kills-needs-help = fixed on, kills, needs a live cell's help
on-for-births-only = on for births only
on-for-survivals-only = on for survivals only
blinking-on-for-births = blinking, on for births
blinking-on-for-survivals = blinking, on for survivals
ambiguous-rule = it may be { $first } or { $second }, which are different rules
expected-rule = expected birth and survival counts such as B3/S23, or a name such as HighLife
only-two-rules-can-alternate = only two rules can alternate
grid-must-follow-both-rules = the grid comes once, after both rules
b0-needs-two-states = B0 needs a rule of two states
generations-bad-state-count = a Generations rule has from 2 to 256 states
map-rule-wrong-length = a MAP rule has 86, 22 or 6 characters of base64
wolfram-bad-number = a Wolfram rule has an even number from 0 to 254
neighbour-count-too-large = a cell has only { $size } neighbours
letters-need-more-neighbours = letters need six or eight neighbours, so they cannot go with V (von Neumann)
no-such-arrangement = { $count }{ $letter } names no arrangement of neighbours
expected-ltl-rule = expected a rule such as R5,C0,M1,S34..58,B34..45,NM or R2,C0,S4-7,9,B4,11-12
item-is-given-twice = { $item } is given twice
stochastic-rules-unsupported = lifescope does not run rules with chance (P)
rule-too-long = a rule has at most { $longest_text } characters
ltl-unknown-neighbourhood = the neighbourhood N must be followed by one of { $letters }
ltl-value-out-of-range = { $what } must be from { $least } to { $most }
with-neighbourhood = with N{ $letter },{ " " }
ltl-range-label = { $with_shape }the range R
ltl-states-label = the number of states C
ltl-middle-label = M, which says whether a cell counts itself,
ltl-expected-one-interval = with M or with two dots, { $label } is one interval such as { $label }34..58
ltl-bad-count = { $label } has { $item }, which is not a count or a run of counts
ltl-count-too-large = { $label } has { $item }, but a count in this neighbourhood is at most { $largest_count }
ltl-backward-interval = { $label } has { $item }, which ends before it starts
ltl-text-after-neighbourhood = nothing but a grid can follow N{ $letter }
ltl-wrong-mask-length = at this range, N@ takes { $digits } hexadecimal digits
ltl-wrong-weights-length = at this range, NW takes { $digits } hexadecimal digits, or { $twice }
ltl-wrong-state-weights = the weights of the states, after NW's comma, are { $states } hexadecimal digits
file-has-no-table-or-tree = { $name } has no @TABLE or @TREE
unknown-rule = it is not a known rule
rule-file-not-found = { $cause }, and no { $name }.rule was found in { $searched }or with the pattern
not-a-rule-file-name = it is not the name of a rule file
rule-family-unsupported = lifescope does not run { $family }
partitioned-cellular-automata = partitioned cellular automata
weighted-life-out-of-range = a weight must be from -127 to 127, and a sum cannot be negative
general-binary-rules = General binary rules
mcell-one-dimensional-rules = MCell's one-dimensional rules
cyclic-rules = cyclic rules
triangular-rules = triangular rules
hexagonal-tripod-rules = hexagonal tripod rules (HT)

## script

cannot-start-python = scripts need Python 3, but { $program } cannot be started: { $cause }. Install Python, or name it in LIFESCOPE_PYTHON
script-failed = the script failed: { $cause }
script-exited-early = the script ended early, with a message
python-ended-with-status = Python ended with { $status }

## search

block-laying-switch-engine = Block-laying switch engine
glider-producing-switch-engine = Glider-producing switch engine
long-lived-soup = Long-lived soup
soup-that-dies-late = Soup that dies late
soup-that-leaves-much-ash = Soup that leaves much ash
oscillator-of-period = Period-{ $number } oscillator
spaceship-of-period = Period-{ $number } spaceship
linear-growth-of-period = Period-{ $number } linear growth
irregular-growth = Irregular growth ({ $sort })
something-that-does-not-settle = Something that does not settle
unknown-symmetry = { $text } is no symmetry: expected { $symmetries }
seed-must-be-one-word = a seed must be one word, such as k_test
not-a-haul-to-resume = it is not a whole haul file that lifescope can go on from
soups-need-unbounded-plane = soups run on the unbounded plane, so leave out the grid
search-rule-unsupported = a search needs a rule with two states, or a Generations rule

## tree

nothing-to-find = the pattern to find has no live cells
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

## More states

state-dead = dead
state-alive = alive
state-dying = dying
state-boundary = boundary
state-ground = ground
state-sensitised = sensitised
state-confluent = confluent
plaintext = plaintext
undo-paste = paste
odd-wolfram-rules = odd Wolfram rules
lua-scripts-unsupported = { $name } is a Lua script, and lifescope runs only Golly's Python scripts

## activity

activity = Activity
place-changed = Changed
place-busy = Busy spot
place-north-end = North end
place-south-end = South end
place-east-end = East end
place-west-end = West end
place-north-east-end = North-east end
place-south-east-end = South-east end
place-north-west-end = North-west end
place-south-west-end = South-west end
place-whole = Whole pattern

## workspace

speed-fastest = Fastest
speed-watch = Watch

## Bookmarks, labels and tours

lost-earlier-bookmarks = the generations of the bookmarks that come before this one
undo-label = label
undo-bookmark = bookmark
pattern-has-no-tour = the pattern has no bookmarks, waypoints or other commands to film
tour-too-long = the tour is longer than { $most_frames } frames; choose fewer frames a second, or a length
tour-length = , about { $seconds } seconds
video-needs-ffmpeg = video needs the program ffmpeg, which was not found; install it from ffmpeg.org, or save a .gif
ffmpeg-failed = ffmpeg failed: { $cause }
post-has-too-many = only the first { $most } patterns were opened
too-large-for-forum = the pattern is too large to copy as RLE; save it as a file instead
copied-for-forum = Copied the pattern with this view. Paste it between [code] and [/code]
copied-beyond-lifeviewer = Copied, but the pattern is larger than the plane of a forum's viewer

## Facts and queries

speed-and-direction = { $speed } { $direction }
orthogonal = orthogonal
diagonal = diagonal
oblique = oblique
methuselah = methuselah
pattern-that-settles = pattern that settles
fact-least-rule = min rule
fact-greatest-rule = max rule
census-has-other-rule = its rule is { $own }, and the census is of { $rule }
of-period = period { $period }
cells-at-most = at most { $count }
cells-at-least = at least { $count }
within-size = within { $width } × { $height }
found-in-year = found in { $year }
under-rule = rule { $rule }

## Life in Life

unit-cell-side-not-power = a unit cell's side must be a power of two from 16 up, and { $side } is not
unit-cell-forms-unsuitable = a unit cell's lit and dark forms must have the same rule and different cells
unit-cell-too-wide = the unit cell's two forms span { $width } cells, which is too many for a side of { $side }
metafy-needs-two-states = only a pattern of two states on the open plane can be metafied, and this one's rule is { $rule }
metafy-needs-life = the built-in unit cell computes only Life, and this pattern's rule is { $rule }
metafied-name = { $name }, metafied
metafied-side = Each cell of the original is a machine that is { $side } cells wide.
metafied-period = Each generation of the original takes { $period }.
