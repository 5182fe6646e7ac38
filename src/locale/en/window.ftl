### Panels, dialogs and notes.

## app/browser

add-folder-or-zip-archive-of = Add a folder or zip archive of patterns
search-entries-patternsmore = Search { $entries } patterns{ $more }
look-for-changes = Look for changes
remove-name = Remove { $name }
stop-listing-path-files-stay = Stop listing { $path }. Its files stay.
no-pattern-matches = No pattern matches.
close-the-preview = Close the preview
open = Open
or-double-click-entry = Or double-click the entry
stamp = Stamp
pick-up-to-place-in-present = Pick it up, to place in the present pattern

## app/dialogs/bindings

restore-all-keys = Restore all keys
find-command-or-key = Find a command or a key
press-a-key = Press a key…
add-a-key = Add a key
remove-this-key = Remove this key
clash-key-also-key-of-name = Clash: { $key } is also the key of { $name }. For now it does { $winner }.

## app/dialogs/coordinates

right = right
down = down{ " " }
coordinate-hint = 0, or -1,000 or 10^30
go = Go
move = Move
cancel = Cancel

## app/dialogs/export

drawing-a-preview = Drawing a preview…
show = Show
whole-pattern = Whole pattern
this-view = This view
selection = Selection
size = Size
as-on-the-screen = As on the screen
automatic = Automatic
in-pixels = In pixels
grid = Grid
lines-where-cells-large-enough = Lines, where cells are large enough
format = Format
one-gif = One GIF
numbered-png-files = Numbered PNG files
length = Length
one-period-or-else-100-frames = One period, or else 100 frames
other = Other
frames-each-of = frames, each of
generations-unit = generations
speed = Speed
frames-a-second = frames a second
frame-whole-number-of-generations-from = a frame is a whole number of generations, from 1 up
has-windows-coloursfollowing = It has the window's colours{ $following }.
and-follows-as-view-does = , and follows as the view does
save = Save…

## app/dialogs/fill

density = Density
symmetry = Symmetry
seed = Seed
use-it-every-time = Use it every time
fill-the-selection = Fill the selection
fill-the-view = Fill the view
close = Close

## app/dialogs/follow

generations-cannot-be-0 = the generations cannot be 0
view-moves-as-pattern-runs-so = The view moves as the pattern runs, so that a spaceship stands still.
cells-to-the-right = Cells to the right
cells-down = Cells down
in-generations = In generations
follow = Follow
identify-it = Identify it

## app/dialogs/grid

infinite = Infinite
no-edges = no edges
plane = Plane
everything-beyond-edges-dead = everything beyond the edges is dead
torus = Torus
opposite-edges-join = opposite edges join
klein-bottle = Klein bottle
opposite-edges-join-one-pair-twisted = opposite edges join, one pair twisted
cross-surface = Cross-surface
opposite-edges-join-both-pairs-twisted = opposite edges join, both pairs twisted
sphere = Sphere
top-joins-left-and-bottom-joins = top joins left, and bottom joins right
strip = Strip
tube = Tube
the-same = the same
n0-infinite-side = 0 is an infinite side
twist = Twist
join = Join
top-and-bottom = top and bottom
the-sides = the sides
shifted-by = shifted by
cells-outside-this-grid-will-be = Cells outside this grid will be removed. Undo restores them.
apply = Apply

## app/dialogs

save-your-edits = Save your edits?
recover-unsaved-work = Recover unsaved work?
open-by-path = Open by path
run-a-script = Run a script
script = Script
keys-for-scripts = Keys for scripts
add-to-the-library = Add to the library
save-by-path = Save by path
open-under-another-rule = Open under another rule?
save-to-library = Save to library
go-to-coordinates = Go to coordinates
move-by = Move by
random-fill = Random fill
commands = Commands
rule-transitions = Rule transitions
preferences = Preferences
export-a-picture = Export a picture
export-an-animation = Export an animation
keys = Keys

## app/dialogs/number

advance-alone = Advance alone
generations-to-advance-selection-or-paste = Generations to advance the selection or the paste by. A negative number takes ships and oscillators back.
advance = Advance
advance-outside = Advance outside
generations-to-advance-all-but-selection = Generations to advance all but the selection by. A negative number takes ships and oscillators back.
set-generation = Set generation
new-number-of-this-generation-no = The new number of this generation. No cell changes.
set = Set
step-size = Step size
every-step-multiple-of-this-many = Every step is a multiple of this many generations. At a gun's period, the gun stands still.
step-at-least-one-generation = a step is at least one generation

## app/dialogs/palette

type-to-search = Type to search
no-command-matches = No command matches

## app/dialogs/path

there-no-such-file = There is no such file.
pattern-file-workspace-or-rule-file = A pattern file, a workspace or a rule file.
add = Add
folder-or-zip-archive-of-patterns = A folder or a zip archive of patterns.
run = Run
python-script-written-for-golly = A Python script, written for Golly.
choose = Choose
script-asks-for-file-to-read = The script asks for a file to read.
script-asks-for-folder = The script asks for a folder.
replace = Replace
this-file-exists-and-will-be = This file exists, and will be replaced.
script-asks-for-file-to-write = The script asks for a file to write.
save-verb = Save
end-name-in-png-for-picture = End the name in .png for a picture, or .gif for an animation.
generation-and-population-on-each-line = A generation and its population on each line, as CSV.
end-name-in-extensions-or-in = End the name in { $extensions }, or in .lifescope for a workspace.

## app/dialogs/preferences

window-needs-at-least-least = the window needs at least { $least }
memory-for-all-tabs = Memory for all tabs
quarter-of-machines-or-such-as = a quarter of the machine's, or such as 4G
threads = Threads
theme = Theme
interface-scale = Interface scale
window-that-too-small-for-this = A window that is too small for this scale gets the largest that fits
memory-and-threads-change-at-next = Memory and threads change at the next start. This window has { $limit } and { $threads }.
one-for-each-core = One for each core
at-most = At most

## app/dialogs/prompt

title-for-in-my-patterns = A title for it in My patterns:

## app/dialogs/question

ok = OK

## app/dialogs/reference

zoom-about-the-pointer = Zoom about the pointer
wheel = Wheel
pan = Pan
right-or-middle-drag = Right or middle drag
menu = Menu
right-click = Right click
straight-line = Straight line
shift-drag = Shift+drag
select-one-object = Select one object
click-with-select = Click, with Select
resize-the-selection = Resize the selection
shift-click = Shift+click
pointer = Pointer

## app/dialogs/script_keys

these-scripts-that-you-have-run = These are the scripts that you have run lately, and those in your scripts folder.
key-runs-this-script-instead-of = { $key } runs this script instead of { $name }.

## app/dialogs/transitions

dead-cell-born = A dead cell is born
a-live-cell-survives = A live cell survives
in-lit-arrangements-turned-or-mirrored = in the lit arrangements, turned or mirrored
every-arrangement-of-count-live-neighbours = Every arrangement of { $count } live neighbours
random-rule = Random rule
undo = Undo

## app/dialogs/unsaved

name-has-edits-that-not-saved = { $name } has edits that are not saved.
pattern-file-holds-this-generation-alone = A pattern file holds this generation alone. A workspace keeps the history too.
save-pattern = Save pattern…
save-workspace = Save workspace…
dont-save = Don't save
moments = moments
minutes-minutes = { $minutes } minutes
hours-hours = { $hours } hours
days-days = { $days } days
lifescope-did-not-close-properly-had = lifescope did not close properly. It had saved { $tabs } { $when } ago.
recover = Recover
discard = Discard
ask-next-time = Ask next time

## app/keymap

or-between-items = { " " }or{ " " }

## app/panels/chart

population-charted-here-as-pattern-runs = The population is charted here as the pattern runs.
population-chart = Population chart
lowest-to-highest-cells = { $lowest } to { $highest } cells
generation-start-to-end = generation { $start } to { $end }
log-y = log y
logarithmic-population = Logarithmic population
log-x = log x
logarithmic-generations-here-and-on-timeline = Logarithmic generations, here and on the timeline

## app/panels/comments

comments = Comments
name = Name
author = Author
what-the-pattern-does = What the pattern does
these-comments-too-long-to-edit = These comments are too long to edit, or to show whole.

## app/panels/controls

pause-button = ⏸  Pause
run-button = ⏵  Run
back = Back
step = Step
reset = Reset
draw-with = Draw with
clear = Clear
random = Random
random-options = Random options…
open-with-dialog = Open…
auto = Auto
keys-and = Keys: + and -
generation = Generation
population = Population
bounds = Bounds
selected-cells = Selected cells
none = none
size-and-corner = { $width } × { $height } from x = { $x }, y = { $y }

## app/panels/identity

identify = Identify
subject-at-generation = { $subject }, at generation { $generation }
the-selection = The selection
the-pattern = The pattern
looking = Looking…
search-ended-with-no-answer = The search ended with no answer.
identify-again = Identify again
keep-looking = Keep looking
search-16-times-as-many-generations = Search 16 times as many generations, and longer periods
follow-it = Follow it
move-view-with = Move the view with it
go-to-that-generation = Go to that generation
go-to-where-starts-to-repeat = Go to where it starts to repeat
step-by-its-period = Step by its period
set-the-step-size = Set the step size
period = Period
check = Check
test-this-period-with-one-jump = Test this period with one jump, however long it is
one-to-check = one to check
in-each-period-makes = In each period it makes
and-more-rarer-kinds = and { $more } rarer kinds

## app/panels/jump

go-to = Go to
generation-e-g-1e12 = generation, e.g. 1e12
generation-field-help =
    1,000,000 or 10^100 or 2^64+1. A leading + or - counts from here.
    Ctrl+G

## app/panels/menu

edited = { " " }(edited)
scale-and-pan = Scale and pan
coordinates = Coordinates
cell-colours = Cell colours
open-recent = Open recent
run-recent = Run recent
scripts-folder = Scripts folder
copy-the-folders-path = Copy the folder's path
scripts-in-folder-listed-here = Scripts in { $folder } are listed here

## app/panels/notices

dismiss = Dismiss
running-name = Running { $name }
stop = Stop
reached-generation-generation = Reached generation { $generation }
reached-with-about-left-to-go = { $reached }, with about { $left } to go
going-to-generation = Going to { $generation }
stepping-by-offset = Stepping by { $offset }
opening = Opening
saving = Saving
identifying = Identifying
looking-for-a-change = Looking for a change
replaying = Replaying
exporting = Exporting
working = Working
stop-here = Stop here
stay-at-generation-that-has-been = Stay at the generation that has been reached (Escape). Undo goes back to where the jump began

## app/panels/period_map

period-period-cells = Period { $period }: { $cells }

## app/panels/rule

rule = Rule
presets = Presets ⏷
born = Born
survives = Survives
rule-such-as-b36-s23-b2 = A rule such as B36/S23, B2-a/S12 or 345/2/4, or the name of a rule or its file
installed = installed
label-with-count-live-neighbours = { $label } with { $count } live neighbours
help-right-click-shows-arrangements = { $help }. A right click shows the arrangements

## app/panels/selection_bar

count-ahead = { $count } ahead
generations-advanced-alone = Generations advanced alone
count-back = { $count } back
generations-taken-back-alone = Generations taken back alone
cut = Cut
copy = Copy
delete = Delete
zoom = Zoom
done = Done
click-to-place = Click to place
paste-mode-or = Or
add-the-live-cells = Add the live cells
replace-the-whole-rectangle = Replace the whole rectangle
xor = Xor
toggle-cells-under-live-ones = Toggle the cells under the live ones
paste-mode-and = And
keep-only-cells-that-alive-in = Keep only the cells that are alive in both

## app/panels/states

state-that-pencil-draws-keys-and = The state that the pencil draws. Keys: , and .

## app/panels/status

slow-generation-rate = { $whole }.{ $tenths } gen/s
generation-rate = { $rate } gen/s
measured-speed = Measured speed
scale = Scale
used-of-limit = { $used_bytes } of { $limit_bytes }
memory-in-use-and-limit = Memory in use, and its limit
method-in-use-remembers-future-of = The method in use: it remembers the future of whatever repeats
method-in-use-runs-streams-of = The method in use: it runs streams of ships that pass each other separately
flat = Flat
method-in-use-computes-every-generation = The method in use: it computes every generation, since little repeats
running = Running
rewinding = Rewinding
jumping = Jumping
stopped = Stopped
died-out = Died out
paused = Paused
pixels-px-a-cell = { $pixels } px a cell
cells-cells-a-px = { $cells } cells a px
power-of-cells-a-pixel = 2^{ $zoom } cells a px

## app/panels/tab_bar

has-no-file-yet-double-click = It has no file yet. Double-click to name it
close-name = Close { $name }

## app/panels/timeline

timeline = Timeline

## app/panels/tool_bar

draw = Draw
select = Select
redo = Redo
fit = Fit
auto-fit = Auto-fit
settled-identify = Settled: identify
following = Following
step-together = Step together
two-views = Two views

## app/platform

fault-occurred-in-lifescope-details-in = A fault occurred in lifescope. The details are in { $path }
notice-unsaved-work-will-be-offered =
    { $notice }

    Unsaved work will be offered at the next start.
open-pattern-or-workspace = Open a pattern or workspace
add-folder-to-library = Add a folder to the library
add-zip-archive-to-library = Add a zip archive to the library
zip-archives = Zip archives
choose-file-for-script = Choose a file for the script
choose-folder-for-script = Choose a folder for the script
choose-file-for-script-to-write = Choose a file for the script to write
save-pattern-as-extensions = Save the pattern as { $extensions }
save-the-workspace = Save the workspace
export = Export

## app/scripts

script-output = Script output
what-script-prints-appears-here = What a script prints appears here.

## app/search

search-soups = Search soups
soups-symmetry-c1-has-none = The soups' symmetry. C1 has none
seed-optional = Seed (optional)
same-seed-gives-same-soups = The same seed gives the same soups
new-search = New search
start = Start
search-from-beginning-under-this-tabs = Search from the beginning, under this tab's rule
pause-search = Pause search
continue = Continue
runs-random-16-16-soups-under = Runs random 16×16 soups under { $rule }, and lists what they leave.
search-title = { $rule }, { $symmetry }, seed { $root }
soups-a-second = , { $rate } a second
longest-lived-soups = Longest-lived soups
open-soup-soup = Open soup { $soup }
open-name = Open { $name }
soup = Soup
open-first-soup-that-made-right = Open the first soup that made it. Right-click for others
soup-number = Soup { $number }
save-to-your-library = Save it to your library
name-code-click-to-open =
    { $name }
    { $code }
    Click to open it

## app/settings

left-alone = left alone
set-aside-as-kept = set aside as { $kept }
settings-could-not-be-read-cause = The settings could not be read ({ $cause }), and were { $fate }
settings-will-not-be-kept-path = Settings will not be kept: { $path }
they-from-newer-lifescope = they are from a newer lifescope

## app/shell

only-rule-on-eight-neighbours-written = Only a rule on eight neighbours, written with B and S, has arrangements
paste-some-cells-first = Paste some cells first
rule-already-in-that-form = The rule is already in that form
this-rule-has-no-history-or = This rule has no History or Super form
select-some-cells-first = Select some cells first
cell-colours-name = Cell colours: { $name }
cell-colours-for-two-state-rules = Cell colours for two-state rules: { $name }. This rule has its own
no-script-has-been-run-yet = No script has been run yet
saved-path = Saved { $path }
find-next-change = Find next change
this-edit-has-replaced-count-from = This edit has replaced { $count } from the timeline.
keep-by-replaying = Keep by replaying
pasted-cells-were-made-for-rule = The pasted cells were made for the rule { $rule }.
switch-to-that-rule = Switch to that rule
stays-the-same = stays the same
repeats-with-period-period = repeats with period { $period }
selection-irregular-before-generation-start-from = The selection is irregular before generation { $start }. From then on it { $habit }
selection-habit-from-generation-start = The selection { $habit } from generation { $start }
opening-and-first-differs-at-end = { $opening }, and first differs at { $end }.
opening-as-far-as-was-checked = { $opening }, as far as was checked: up to { $end }.
no-cell-differs = No cell differs
dim-cells-in-both = Dim cells are in both
only-in-name = Only in { $name }
name-and-generation = { $name }, generation { $generation }
stop-the-script-first = Stop the script first
cannot-start-script-error = Cannot start the script: { $error }
run-again = Run again
the-script-was-stopped = The script was stopped
window-holds-at-most-max-tabs = A window holds at most { $max_tabs } tabs, so close one first
cannot-open-another-tab-error = Cannot open another tab: { $error }
open-second-tab-first-or-duplicate = Open a second tab first, or duplicate this one
cannot-open-another-view-error = Cannot open another view: { $error }
show-two-tabs-side-by-side = Show two tabs side by side first, or overlay them
copied-text = Copied { $text }

## app/tab

name-going-direction-lane-lane-phase =
    { $name } going { $direction }
    lane { $lane }, phase { $phase }, timing { $timing }
minimap = Minimap
whole-pattern-click-to-look-there = The whole pattern. Click to look there.
no-live-cells-in-view-fit = No live cells in view. Fit shows them all.
draw-some-cells-then-press-enter = Draw some cells, then press Enter
or-pick-pattern-from-library-or = Or pick a pattern from the library, or try Random.
wheel-zooms-and-f1-lists-keys = The wheel zooms, and F1 lists the keys.
one-cell-long = 1 cell
cells-long = { $count } cells
zoom-in-to-draw = Zoom in to draw
history-starts-at-generation-start = History starts at generation { $start }
there-no-earlier-edit = There is no earlier edit
there-no-later-edit = There is no later edit
select-cell-for-origin-first-or = Select the cell for the origin first, or point at it and press the key
random-fill-of-width-height-with = Random fill of { $width } × { $height } with seed { $seed }
untitled = Untitled
copy-suffix = { " " }(copy)
jump = Jump
work-will-not-be-saved-automatically = Work will not be saved automatically: { $error }
work-could-not-be-saved-automatically = Work could not be saved automatically: { $error }

## app/theme

plain = Plain
births-and-deaths = Births and deaths
age = Age
trail = Trail
dark = Dark
light = Light
high-contrast = High contrast
colour-blind-safe = Colour-blind safe

## app/widgets

click-to-copy = Click to copy
long-number = { $first },…,{ $last } ({ $digits } digits)
close-panel = Close { $title }

## The library

category-showpieces = Showpieces
category-guns = Guns
category-spaceships = Spaceships
category-oscillators = Oscillators
category-methuselahs = Methuselahs
category-puffers-and-rakes = Puffers and rakes
category-infinite-growth = Infinite growth
category-still-lifes = Still lifes
category-reflectors-and-eaters = Reflectors and eaters
category-conduits = Conduits
category-more-states = More states
category-longer-ranges = Longer ranges
category-self-builders = Self builders
category-my-patterns = My patterns

## Others

go-to-edit = Go to the edit at generation { $generation }
go-to-generation = Go to generation { $generation }
category-bounded-grids = Bounded grids
category-other-rules = Other rules
no-chinese-font = The window stays in English, because no Chinese font was found. Install one, such as Noto Sans CJK, and start lifescope again.
chinese = Chinese
this-language = English
language = Language
system-language = As the system
