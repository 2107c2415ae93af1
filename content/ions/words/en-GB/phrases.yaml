# How the proof finds the facts of Ions in print. No template reads this file.
# Where a key has several phrases, the later ones are for small cards, a class kit or an older copy of the game.

# Words that stand for values
pile orange: Orange
pile pink: Pink
pile purple: Purple
pile green: Green
pile blue: Blue
holds orange: Noble gases
holds pink: Oxygen group
holds purple: Metals
holds green: Other non-metals
holds blue: Halogens
you: you
they: they
each: each

# Power cards
card draw: "| Draw +{n} |"
card extra cards: "[your set|as usual,] and {n} extra card[s]"
cycle: ["extra card[s]: {colours}, and round again", "one at a time: {colours}, and round again"]
card again: "| Go again |"
card turns: "| Go again ×{n} |"
card more turns: "Take {n} more whole turns"
card takes: "| Take {n} |"
card steal: "| Steal {n} |"
card take: "Take {n} card[s] from the other side's captured cards"
card threshold:
  - "{n} or more: [capture|take] the highest [until you reach|to reach] {reach}."
  - "{n}+: take the highest to {reach}."
card sample: ["Turn up {n} of their captured metals", "atomic numbers of {n} random captured"]
card lose some: "Less: [lose|they take] this and {n} of yours"
card lose all: "Less: [lose|they take] this and all [your metals|of yours]"

# Reference cards, the mat and the tracks
so many: ["{n} {colour}[,|.]", "{n} {colour} and add them"]
aid step: "| {n} | [Draw|Lay|Call|Turn up.|Check] "
aid draw: "| Draw {n} {colour}"
aid lay: "Lay {n} [random cards each|each, at random]"
aid stake: "For yes, stake {n}"
aid match: ["a non-metal, and stake {n} card[s]. Or call no", "on a pair and stake {n}, or call no"]
aid right: "Right no, or yes and named: … pick {n}"
aid wrong no: "Wrong no: {who} [capture the table cards and|take the table,] pick {n}"
aid wrong yes: "Wrong or unnamed yes: {who} [capture|take]"
aid open: "Open: … captures [the|their own] {n}"
aid two metals: "Two metals, or two alike: {verdict}"
aid right formula: "Right formula: capture the pair, keep the stake, and pick {n}"
aid wrong formula: "Wrong formula: {who} capture the pair"
aid denied rightly: "Right no: {who} captures their own {n}"
aid denied wrongly: "Wrong no: {who} capture all {n}"
aid only ions: "Only a metal with a non-metal is yes"
aid bonus: "{name} +{n}[,|:]"
aid draws: "+{n}: [play one|extra cards,] before you draw"
aid steals: "{n}: before laying or after settling"
aid threshold: "{name} {n}[,|:]"
aid sample: "total {n} random captured metal[s]"
aid all metals: "total all their metals"
aid lose some: "the card and {n} of yours"
aid lose all: "the card and all of yours"
aid take: "take {n} of their captured cards"
aid count: "{name} ×{n}[,|:]"
aid takes: "×{n}: take that many"
aid turns: "×{n}: that many more"
pile label: "| {colour} | {holds} |"
pair labels: "| Pair {first} | one card from each side | Pair {last} |"
pair places: "| Pair {first} | Pair {first} | Pair {last} | Pair {last} |"
tracks: "{n} metal tracks, with {each} counters each"
strips: "The mat: {n} strips"
reference cards: "Reference cards, {n} for each player"

# Setting up
cover: "| {players} [players|teams] | {n} card[s] |"
deck: ["There are {n} element card[s]", "Sort the {n} cards by their backs"]
pile row: "| {colour} | {holds} | {n} | {symbols} |"
back holds: "{colour}, {holds}[;|.]"
opening hand: "[Each draw one set of|Each team draws] {n} card[s]:"
opening list: "card[s]: {n} {colour}"
extra cards: "second also draws {n} extra card[s]: {colours}."
camera cards: "a black square marker"
summary list: "Each draw a set: {n} {colour}"
summary extras: "The second player also draws {colours}."
summary first draw: "The first turn has no draw"

# A turn
draw a set: "Draw one set and add it"
no first draw: "Do not draw on the very first turn"
lay: "lay[s] the top {n} cards"
too few to lay: "[holds|has] fewer than {n} cards"
stake: "For a yes, also choose {n} card[s] from your hand"
formula stake: 'Say "yes", and put {n} card[s] from your hand'
pair colours: "a metal ({metal}) and a non-metal ({others})"
two metals: "Two metals count as {verdict}, and so does"
table cards: "| The {n} table cards |"
row no: "| {called} | {key} | {who} capture them. | {picker} pick {n} card[s]"
row named: "| {called}, and named one | {key} | {who} capture them. | Your stake returns to your hand. You pick {n} card[s]"
row lost: "| {called}[, but named none] | {key} | {who} capture them. | They capture your stake."
row open: "| Either | {key} | {who} captures their own {n}. | Any stake returns"
row right formula: "| {called} | your formula is right | {who} capture the pair. Your stake returns to your hand. You pick {n} card[s]"
row wrong formula: "| {called} | your formula is wrong | {who} capture the pair and your stake"
row open formula: "| {called} | the key says open | {who} captures their own card"
row denied rightly: "| {called} | no pair can be made | {who} captures their own {n} cards"
row denied wrongly: "| {called} | they show you a pair | {who} capture all {n} cards"

# Powers, in the rules
bonus: "{n} more for {name}"
no first bonus: "so not on the game's first turn"
threshold: "[:|,] {n} for {name}"
take: "Take {n} card[s] from their captured cards"
takes: "{name} takes {n}"
gives turns: "{name} gives {n} more turns"
sample: "face down and turns up {n} (or all"
all metals: "shows the metals in their hand"
lose some: "your power card, and {n} of your captured metals"
lose all: "your power card and all your metals"

# Examples
example turn: '| Turn {n} | "{called}" |'
told laid: "lays {names} face up"
told backs: "cards face down: {colours}."
told called: "calls {called} on {name} with the {colour} card"
told turned up: "turns the card up: it is {name}"
told compound:
  - "[North|South] [names|works out] {name} ({formula})"
  - "[North|South] [is wrong|cannot name a compound|writes the wrong formula]: the key gives {name} ({formula})"
told drew: "[North|South] draws {symbols}."
told picked: "picks {colour} and captures {name}"
told score: "[North|South] ends with {n} card[s]"
told steal: "plays {name}, which needs {n}"
told shown: "shows {symbols}, worth {n}"
told none shown: "shows nothing, worth {n}"
told taken: "along with {symbols}, worth {n}"
positive ions: "{n} × {ion} gives {total}+"
negative ions: "{n} × {ion} gives {total}−"
worked formula: "so write {formula} ({name})."
worked compound: "work through {name} ({formula})"
slide called: "You call {called}, and turn"

# Chemistry
salt: "Their ions, {metal} and {other}, make table salt: {formula}"
charges balance: "so {metal} and {other} make {formula}"
uneven charges: "With {metal} and {other}, it takes {metals} of the metal and {others} of the non-metal to cancel: {formula}"
sharing: "They share electrons, as in {formulas}"
full name: 'you must give "{name}" or a formula'
why chlorides: "Why is it {first}, but {others}?"
electrons lost: "The metals lose {Na}, {Mg} and {Al} electrons"
iron ions: "Iron forms both {ions}"
iron chloride: 'chloride" or {formula}.'
bonds differ: "bonds in {shared} differ from those in {moved}"

# The teacher's page
shown stake: "put down {n} card[s] as the stake"
shown call: "captures the {table} table cards and picks {n} from"
shown formula: "captures the pair and picks {n} from"
shown hand: "Deal each team a [hand|set] of {n}"
packed cards: "| Element cards | {n}:"
packed pile: "[:|,] {n} {colour}"
packed aids: "| {cards} cards and {strips} strips |"
packed tracks: "| Metal tracks | {n}, with {counters} counters"
packed sheet: "| Reference sheet (uncut) | {n}"
packed documents: "rules and a coin | {n} of each"

# The pair key
surprise: "{formula} {name}[, |.]"
chart page: "the formula on page {n}"
key footer: "pair key, page 2"
key page: "pair key, page {n}"
