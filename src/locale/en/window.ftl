### app/browser

add-collection-help = Add a folder or zip archive of patterns
library-search-hint = Try: p46 gun, c/5 diagonal, still life 12 cells, Gosper
rescan-library = Rescan folders
remove-collection = Remove { $name }
remove-collection-help = Stop listing { $path }. Its files stay.
no-pattern-matches = No pattern matches.
open = Open
open-entry-help = Or double-click the entry
stamp = Stamp
stamp-help = Take it in hand, to place it in the present pattern

## app/dialogs/bindings

restore-all-keys = Restore all keys
find-command-or-key = Find a command or a key
press-a-key = Press a key…
add-a-key = Add a key
remove-this-key = Remove this key
key-clash = Clash: { $key } is also the key of “{ $name }”. For now it runs “{ $winner }”.

## app/dialogs/coordinates

offset-right = right
offset-down = down{ " " }
coordinate-hint = 0, or -1,000 or 10^30
go = Go
move = Move
cancel = Cancel

## app/dialogs/export

drawing-a-preview = Drawing a preview…
export-subject = Show
whole-pattern = Whole pattern
this-view = This view
selection = Selection
size = Size
as-on-the-screen = As on the screen
automatic = Automatic
in-pixels = In pixels
grid = Grid
export-grid-lines = Lines, where cells are large enough
format = Format
one-gif = GIF
numbered-png-files = Numbered PNG files
length = Length
export-default-length = One period, or 100 frames if it has none
export-other-length = Other
export-frames-unit = frames, each of
generations-unit = generations
speed = Speed
frames-a-second = frames a second
export-bad-frame-step = a frame is a whole number of generations, from 1 up
export-colours-help = It has the window's colours{ $following }.
export-follows-view = , and follows as the view does
save = Save…

## app/dialogs/fill

density = Density
symmetry = Symmetry
seed = Seed
keep-seed = Use it every time
fill-the-selection = Fill the selection
fill-the-view = Fill the view
close = Close

## app/dialogs/follow

generations-cannot-be-0 = the generations cannot be 0
follow-help = The view moves as the pattern runs, so that a spaceship stands still.
cells-to-the-right = Cells to the right
cells-down = Cells down
in-generations = In generations
follow = Follow
identify-it = Identify it

## app/dialogs/grid

infinite = Infinite
infinite-grid-help = no edges
plane = Plane
plane-help = everything beyond the edges is dead
torus = Torus
torus-help = opposite edges join
klein-bottle = Klein bottle
klein-bottle-help = opposite edges join, one pair twisted
cross-surface = Cross-surface
cross-surface-help = opposite edges join, both pairs twisted
sphere = Sphere
sphere-help = top joins left, and bottom joins right
strip = Strip
tube = Tube
same-as-width = same as the width
infinite-side-help = 0 is an infinite side
twist = Twist
shift-edges = Shift
top-and-bottom = top and bottom
the-sides = the sides
shifted-by = shifted by
by-cells = by
grid-will-remove-cells = Cells outside this grid will be removed. Undo restores them.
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
replace-changed-file = Replace the changed file?
file-changed-on-disk = { $name } has changed on disk since this tab opened or saved it. Replacing it would lose those changes.
choose-another-name = Choose another name…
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
advance-alone-help = Generations to advance the selection or the paste by. A negative number takes ships and oscillators back.
advance = Advance
advance-outside = Advance outside
advance-outside-help = Generations to advance all but the selection by. A negative number takes ships and oscillators back.
set-generation = Set generation
set-generation-help = The new number of this generation. No cell changes.
set = Set
step-size = Step size
step-size-help = Every step is a multiple of this many generations. At a gun's period, the gun stands still.
step-too-small = a step is at least one generation

## app/dialogs/palette

type-to-search = Type to search
no-command-matches = No command matches

## app/dialogs/path

no-such-file = There is no such file.
no-such-folder = There is no such folder.
open-path-help = A pattern file, a workspace or a rule file.
add = Add
collection-path-help = A folder or a zip archive of patterns.
run = Run
script-path-help = A Python script, written for Golly.
choose = Choose
script-needs-input-file = The script asks for a file to read.
script-asks-for-folder = The script asks for a folder.
replace = Replace
file-will-be-replaced = This file exists, and will be replaced.
enter-again-to-replace = This file exists. Press Enter again to replace it.
script-needs-output-file = The script asks for a file to write.
save-verb = Save
picture-path-help = End the name in .png for a picture, or .gif for an animation.
chart-path-help = A generation and its population on each line, as CSV.
save-path-help = End the name in { $extensions }, or in .lifescope for a workspace.

## app/dialogs/preferences

memory-too-small = the window needs at least { $least }
memory-for-all-tabs = Memory for all tabs
memory-hint = such as 4G; empty for a quarter of RAM
threads = Threads
theme = Theme
interface-scale = Interface scale
interface-scale-help = A window that is too small for this scale gets the largest that fits
restart-needed-help = Memory and threads change at the next start. This window has { $limit } and { $threads }.
one-for-each-core = One for each core
at-most = At most

## app/dialogs/prompt

library-title-prompt = A title for it in My patterns:

## app/dialogs/question

ok = OK

## app/dialogs/reference

zoom-about-the-pointer = Zoom about the pointer
wheel = Wheel
pan = Pan
right-or-middle-drag = Right or middle drag
menu = Menu
right-click = Right click
click-with-move = Click, with Move
straight-line = Straight line
shift-drag = Shift+drag
select-one-object = Select one object
click-with-select = Click, with Select
resize-the-selection = Resize the selection
shift-click = Shift+click
pointer = Pointer

## app/dialogs/script_keys

script-keys-help = These are the scripts that you have run lately, and those in your scripts folder.
script-key-overrides-command = { $key } runs this script instead of { $name }.

## app/dialogs/transitions

transitions-birth = A dead cell is born
transitions-survival = A live cell survives
transitions-help = in the highlighted arrangements, rotated or mirrored
all-arrangements-help = Every arrangement of { $count } live neighbours
random-rule = Random rule
undo = Undo

## app/dialogs/unsaved

unsaved-edits = { $name } has edits that are not saved.
save-choice-help = A pattern file holds this generation alone. A workspace keeps the history too.
only-history-has-cells = This generation has no cells, so a pattern file would be empty.
save-pattern = Save pattern…
save-workspace = Save workspace…
dont-save = Don't save
age-in-moments = moments
age-in-minutes = { $minutes } minutes
age-in-hours = { $hours } hours
age-in-days = { $days } days
recovery-offer = lifescope did not close properly. It had saved { $tabs } { $when } ago.
recover = Recover
discard = Discard
ask-next-time = Ask next time

## app/keymap

or-between-items = { " " }or{ " " }

## app/panels/chart

empty-chart-hint = The timeline fills in as the pattern runs
chart-population-range = { $lowest } to { $highest } cells

## app/panels/comments

name = Name
author = Author
description-hint = What the pattern does
comments-too-long = These comments are too long to edit, or to show whole.

## app/panels/controls

back = Back
draw-with = Draw with
speed-keys-help = Keys: + and -
generation = Generation
size-and-corner = { $width } × { $height } from x = { $x }, y = { $y }

## app/panels/identity

identify = Identify
subject-at-generation = { $subject }, at generation { $generation }
the-selection = The selection
becomes = Becomes
selection-is-run-unbounded = A selection is run alone on the infinite plane, and not on this grid.
the-pattern = The pattern
looking = Looking…
identify-no-answer = The search ended with no answer.
identify-out-of-date = The pattern has been edited since.
identify-again = Identify again
keep-looking = Keep looking
keep-looking-help = Search 16 times as many generations, and longer periods
follow-it = Follow it
follow-it-help = Move the view with it
go-to-that-generation = Go to that generation
go-to-onset-help = Go to where it starts to repeat
step-by-its-period = Step by its period
step-by-period-help = Set the step size
period = Period
check = Check
check-period-help = Test this period with one jump, however long it is
check-period-hint = period to check
output-per-period = In each period it makes
more-rare-kinds = and { $more } rarer kinds

## app/panels/jump

go-to = Go to
generation-field-hint = generation, e.g. 1e12
generation-field-help = 1,000,000 or 10^100 or 2^64+1. A leading + or - counts from here.

## app/panels/menu

edited-suffix = { " " }(edited)
cell-colours = Cell colours
open-recent = Open recent
run-recent = Run recent
scripts-folder = Scripts folder
copy-folder-path = Copy the folder's path
scripts-folder-help = Scripts in { $folder } are listed here

## app/panels/notices

dismiss = Dismiss
running-script = Running { $name }
stop = Stop
reached-generation = Reached generation { $generation }
progress-with-time-left = { $reached }, with about { $left } to go
going-to-generation = Going to { $generation }
stepping-by-offset = Stepping by { $offset }
opening = Opening
saving = Saving
identifying = Identifying
looking-for-a-change = Looking for a change
replaying = Replaying
exporting = Exporting
working = Working
elapsed-seconds = { $count } s
stop-here = Stop here
stop-here-help = Stay at the generation that has been reached (Escape). Undo goes back to where the jump began

## app/panels/period_map

period-map-entry = Period { $period }: { $cells }

## app/panels/rule

rule = Rule
born = Born
survives = Survives
rule-field-help = A rule such as B36/S23, B2-a/S12 or 345/2/4, or the name of a rule or its file
installed = installed
neighbour-count-label = { $label } with { $count } live neighbours
neighbour-count-help = { $help }. A right click shows the arrangements

## app/panels/selection_bar

generations-ahead = { $count } ahead
generations-advanced-alone = Generations advanced alone
generations-back = { $count } back
generations-taken-back-alone = Generations taken back alone
done = Done
click-to-place = Click to place
paste-mode-or = Or
paste-or-help = Add the live cells
paste-replace-help = Replace the whole rectangle
paste-mode-xor = Xor
paste-xor-help = Toggle the cells under the live ones
paste-mode-and = And
paste-and-help = Keep only the cells that are alive in both

## app/panels/states

drawing-state-help = The state that the pencil draws. Keys: , and .

## app/panels/status

slow-generation-rate = { $whole }.{ $tenths } gen/s
generation-rate = { $rate } gen/s
memory-usage = Memory: { $used_bytes } of { $limit_bytes }
method-hashlife-help = The method in use: it reuses its results for regions that recur
method-streamlife-help = The method in use: it runs streams of ships that pass each other separately
method-flat = Flat
method-flat-help = The method in use: it computes every generation, since little repeats
running = Running
rewinding = Rewinding
jumping = Jumping
stopped = Stopped
died-out = Died out
paused = Paused

## app/panels/tab_bar

unsaved-tab-help = It has no file yet. Double-click to name it
close-named-tab = Close { $name }

## app/panels/timeline

timeline = Timeline

## app/panels/tool_bar

following = Following
step-together = Step together

## app/window

crash-notice = A fault occurred in lifescope. The details are in { $path }
crash-notice-with-recovery =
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
script-output-hint = What a script prints appears here.

## app/search

search-soups = Search soups
soup-symmetry-help = The soups' symmetry. C1 has none
seed-optional = Seed (optional)
soup-seed-help = The same seed gives the same soups
new-search = New search
save-haul = Save haul…
save-the-haul = Save the haul
save-haul-help = A text file with the seed, and the count and first soups of each find
start = Start
start-search-help = Search from the beginning, under this tab's rule
pause-search = Pause search
continue = Continue
soup-search-help = Runs random 16×16 soups under { $rule }, and lists what they leave.
search-title = { $rule }, { $symmetry }, seed { $root }
soups-a-second = , { $rate } a second
longest-lived-soups = Longest-lived soups
open-soup = Open soup { $soup }
open-found-object = Open { $name }
soup = Soup
first-soup-help = Open the first soup that made it. Right-click for others
soup-with-seed = Soup { $seed }
soup-number = Soup { $number }
save-to-your-library = Save it to your library
found-object-help =
    { $name }
    { $code }
    Click to open it

## app/settings

file-left-alone = left alone
file-set-aside = set aside as { $kept }
settings-unreadable = The settings could not be read ({ $cause }), and were { $fate }
settings-will-not-be-kept = Settings will not be kept: { $path }
settings-too-new = they are from a newer lifescope

## app/shell

rule-has-no-arrangements = Only a rule on eight neighbours, written with B and S, has arrangements
paste-some-cells-first = Paste some cells first
rule-already-in-that-form = The rule is already in that form
rule-has-no-history-form = This rule has no History or Super form
select-some-cells-first = Select some cells first
cell-colours-changed = Cell colours: { $name }
cell-colours-for-two-state-rules = Cell colours for two-state rules: { $name }. This rule has its own
no-script-run-yet = No script has been run yet
saved-path = Saved { $path }
nothing-was-saved = No file was chosen, so nothing was saved.
nothing-was-opened = No file was chosen, so nothing was opened.
type-a-path = Type a path…
tab-closed-before-saving = That tab has been closed, so nothing was saved.
no-closed-tab = There is no closed tab to reopen.
closed-tab-not-kept = The closed tab could not be saved for reopening: { $error }
find-next-change = Find next change
later-edits-discarded = This edit has discarded { $count } from the timeline.
keep-by-replaying = Keep by replaying
paste-has-other-rule = The pasted cells were made for the rule { $rule }.
switch-to-that-rule = Switch to that rule
stays-the-same = stays the same
repeats-with-period = repeats with period { $period }
selection-irregular-at-first = The selection is irregular before generation { $start }. From then on it { $habit }
selection-regular-from = The selection { $habit } from generation { $start }
selection-first-differs = { $opening }, and first differs at { $end }.
selection-no-change-found = { $opening }, as far as was checked: up to { $end }.
no-cell-differs = No cell differs
overlay-shared-cells = Dim cells are in both
overlay-only-in-tab = Only in { $name }
name-and-generation = { $name }, generation { $generation }
stop-the-script-first = Stop the script first
run-again = Run again
the-script-was-stopped = The script was stopped
too-many-tabs = A window holds at most { $max_tabs } tabs, so close one first
cannot-open-tab = Cannot open another tab: { $error }
needs-second-tab = Open a second tab first, or duplicate this one
needs-two-tabs-shown = Show two tabs side by side first, or overlay them
copied-text = Copied { $text }

## app/tab

ship-lane-help =
    { $name } going { $direction }
    lane { $lane }, phase { $phase }, timing { $timing }
minimap = Minimap
minimap-help = The whole pattern. Click to look there.
no-cells-in-view = No live cells in view. Fit shows them all.
welcome-draw = Draw your own
welcome-library = Or open a pattern from the Library, at the top right.
welcome-keys = The wheel zooms, and F1 lists the keys.
one-cell-long = 1 cell
cells-long = { $count } cells
zoom-in-to-draw = Zoom in to draw
history-start-reached = History starts at generation { $start }
no-earlier-edit = There is no earlier edit
no-later-edit = There is no later edit
origin-needs-a-cell = Select the cell for the origin first, or point at it and press the key
random-fill-done = Random fill of { $width } × { $height } with seed { $seed }
untitled = Untitled
copy-suffix = { " " }(copy)
autosave-unavailable = Work will not be saved automatically: { $error }
autosave-failed = Work could not be saved automatically: { $error }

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
category-machines = Machines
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
system-language = System default
closing-after-save = Waiting for a file to be written before closing
run-this-script = Run this script

## app/looking

library = Library
about = About
places = Places
close-inspector = Close this panel
edit-comments = Edit
no-description = Its file says nothing more about it.
no-places = There is no place to go to.
place-differs = Differs
place-in-list = { $name }: place { $number } of { $count }
places-help = Press { $key } to fly from one place to the next.
camera = Camera
camera-by-hand = By hand
camera-help = How the view moves. With the Move tool, click anything that moves to follow it
colours-help = What the colours show, and what the pattern is compared with
following-object = Following it. Fit, or a click on something still, stops that
nothing-to-follow = Nothing moves steadily there
generation-pinned = Pinned. Cells that come to differ from this generation will light up
legend-still = Still
legend-still-help = Still lifes and small oscillators
legend-ships = Ships
legend-ships-help = Gliders and other ships, in the colour of the way that they fly
legend-busy = Busy
legend-busy-help = Reactions, guns and signals
legend-changed = Changed
legend-changed-since = Changed since { $generation }
legend-changed-help = Still cells that have come or gone lately, or since the pinned generation
overlay-at-other-generations = The two tabs are at different generations. To compare like with like, step them together, which moves the other tab.
cannot-open-link = cannot open { $link }: { $error }
timeline-options = Timeline options
log-generations = Logarithmic generations
log-population = Logarithmic population
speed-help = The speed. A step is now { $step }
state-and-generation = { $state } · generation
population-caption = cells
settled = Settled
name-with-help = { $name }. { $help }
selection-size = { $width } × { $height }, { $count } alive
followed-object-is-gone = What you were following is gone
ship-to-follow = { $name } going { $direction }. Click to follow it

## Bookmarks, labels and tours

video = Video
video-help = An MP4 file. It needs the program ffmpeg
tour = Tour
whole-tour = The whole tour
play-tour = Play tour
tour-position = { $number } of { $count }
tour-waits = Computing generation { $generation }…
camera-guided = Guided
bookmark-this-view = Bookmark this view
bookmark-number = Bookmark { $number }
go-to-bookmark = Go to { $name }
at-generation = Generation { $generation }
edit-bookmark = Edit the bookmark
caption-hint = Caption for the tour
use-this-view = Use this view
use-this-view-help = Give the bookmark the present place, zoom, generation and speed
move-earlier = Move up
move-later = Move down
delete = Delete
label-hint = Type a label
no-bookmarks = There are no bookmarks yet. Press { $key } to bookmark a view
commands-skipped = Skipped: { $names }
which-generation-to-save = Which generation should be saved?
tour-starts-earlier = A pattern file holds one generation, and some bookmarks are at earlier ones than this. Save the earlier generation, so that the whole tour can be played.
save-generation = Save generation { $generation }

## The glossary

meaning-of-generation = One tick of the clock. All cells change at the same moment, by the rule.
meaning-of-population = The number of live cells. For something that repeats, the library gives the fewest in any generation.
meaning-of-still-life = A pattern that never changes.
meaning-of-oscillator = A pattern that comes back to the same cells in the same place, again and again.
meaning-of-period = The number of generations after which a pattern looks as it did. "p8" means period 8, as here.
meaning-of-spaceship = A pattern that comes back to the same shape in another place, and so travels.
meaning-of-glider = The smallest spaceship, of five cells. Life's machines use gliders as their signals.
meaning-of-speed = c is one cell a generation, which nothing can beat. At c/4 a ship takes four generations for each cell. It goes orthogonally, diagonally, or obliquely as this one does.
meaning-of-gun = A pattern that stays in place, and sends out spaceships for ever.
meaning-of-puffer = A pattern that travels like a spaceship, and leaves debris behind.
meaning-of-rake = A pattern that travels, and leaves nothing behind but spaceships.
meaning-of-growth = How fast the population rises. A gun gains the same number of cells in each period, and this one gains ever more.
meaning-of-methuselah = A small pattern that takes surprisingly long to settle. These five cells need 1,103 generations.
meaning-of-settles = A pattern has settled when only objects that repeat are left, and they will never meet. Those are its ash.
term-soup = soup
meaning-of-soup = A patch of random cells. Soups boil like this pattern, and searching millions of them finds rare objects.
meaning-of-census = A count of the separate objects that a pattern leaves. This is four beehives.
meaning-of-heat = How many cells are born or die in a generation, on average.
meaning-of-volatility = The share of an oscillator's cells that ever change. Strict volatility counts only those that have its full period.
meaning-of-mod = The generations until a pattern has the same shape, though perhaps turned or flipped. This ship has period 4 and mod 2.
meaning-of-apgcode = A short code that spells out an object, whatever its phase and orientation. This one is xs7_2596: a still life of 7 cells.
meaning-of-rule = Which cells are born and which survive. Life is B3/S23: birth with 3 neighbours, and survival with 2 or 3. This is HighLife, B36/S23.
meaning-of-least-rule = An isotropic rule also tells apart the ways that neighbours can be arranged. The min rule has only the births and survivals that a pattern uses.
meaning-of-greatest-rule = The isotropic rule with every birth and survival that would not disturb a pattern. The pattern works in all rules between its min rule and this.
term-eater = eater
meaning-of-eater = A still life that destroys what hits it, and heals.
term-reflector = reflector
meaning-of-reflector = A pattern that turns a glider, and is then as it was.
term-conduit = conduit
meaning-of-conduit = Still lifes that guide a small explosion, such as a Herschel, from one place to another.
term-torus = torus
meaning-of-torus = A bounded grid whose opposite edges are joined, so what leaves on one side comes in on the other.
term-hashlife = HashLife
meaning-of-hashlife = The method that lets lifescope jump far ahead. It remembers the future of every square that it has met, so what repeats is computed once.

## The gallery and the help

stamp-search-hint = Search
stamps = Stamps
order-best = Best match
order-title = By name
order-smallest = Fewest cells
order-largest = Most cells
order-period = By period
order-speed = Fastest
order-newest = Newest
close-the-library = Close the library
count-of-patterns = { $count ->
        [one] 1 pattern
       *[other] { $count } patterns
    }
patterns-in-files = { $patterns }, in { $files } files
remove-filter = Remove the filter { $filter }
listing-files = · Listing files…
finding-facts = · Learning what they are: { $share }
finding-facts-help = Each pattern is run once, to find its kind, period and speed. More results may come until that is done
no-favourites = Click the star on a card to keep it here
search-everywhere = Search all patterns
favourite = Favourite
favourites = Favourites
recent = Recent
all-patterns = All patterns
collections = Add patterns
lifespan = lifespan
discoverer = discoverer
year = year
gallery-keys-help = Arrows choose, Enter opens, Shift+Enter stamps, and Ctrl+Enter marks a favourite. Alt+Up and Alt+Down change the source.
show-in-library = Show in the library
copy-apgcode = Copy its apgcode
census-help = What it leaves. Click a row to go to the next such object
objects-of-selection-alone = These objects appear only when the selection runs alone
help = Help
rules-of-life = The rules of Life
glossary = Glossary
manual = Manual
open-example = Open this example
rules-of-life-intro = Life is played on an endless grid of cells, each alive or dead. In every generation, each cell counts how many of its eight neighbours are alive. Then all cells change at once.
rule-of-birth = A dead cell with exactly three live neighbours is born.
rule-of-survival = A live cell with two or three live neighbours survives.
rule-of-death = Any other live cell dies.
rules-of-life-outro = That is all. These five cells are a glider: after four generations they have the same shape, one cell further on.
play-tour-of-stops = Play the tour of { $count } stops
no-match-yet = Still looking…

## Life in Life, and the first screen

welcome-life-in-life = Gliders made of gliders
welcome-counter = 64 bits, at any generation
welcome-printer = It writes in spaceships
welcome-breeder = 40 cells that fill a triangle
welcome-spacefiller = Generation 10^100
welcome-open = Open a file…
welcome-famous = Gemini and other famous giants:
welcome-zip = A zip that you drop here becomes a library:
welcome-golly = From Golly:
metafy-with-another-cell = Metafy with another unit cell
metafy-help = Open the cell's dark form and its lit form in two other tabs first. They must lie at the same coordinates.
dark-form = Dark form
lit-form = Lit form
side-of-cell = Side
period-if-known = Period, if known
metafy = Metafy

## The page for browsers

web-nothing-open = No pattern is open
web-needs-one-pattern = give one pattern, with any rule files that it needs
web-going-slowly = Going to { $generation }, slowly, because memory is short
web-colours = Colours
web-automatic-colours = Automatic colours
web-tagline = Huge patterns of Conway's Game of Life, exact at any size.
web-privacy = Drop or paste a pattern here. It stays on this device.
web-save-page = Save as one page
web-ark = Sixteen cells, a billion generations
web-replicator = Copies of copies
web-unit-cell = How a cell of gliders works
welcome-hint = Click anywhere to draw
nothing-to-metafy = Draw or open a pattern first
