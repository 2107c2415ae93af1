# How a reader finds the game's facts. No template reads this file.

# Words that stand in slots
price: Price
toll: [Toll, Rivals' toll]
square start: Start
square sarcophagus: Sarcophagus
square go-to-sarcophagus: Go to the sarcophagus
square back-to-start: Back to the start
does again: Roll again
does forward: Forward
does back: Back
does miss: Miss
does pay: Pay
does collect: Collect
right: right
wrong: wrong
asks true-false: True or false?
asks choice: Choose one
asks open: Answer this
takes: takes
pays: pays
more: more
less: less
above: above
below: below
rises: rises
falls: falls
reduced: reduced
oxidised: oxidised
basic: basic
acidic: acidic
amphoteric: amphoteric
neutral: neutral
salts of CO3^2-: carbonates
salts of OH^-: hydroxides

# Cards, the board and loose pieces
step: "| {n} |"
ask true-false: "| True or false? |"
ask choice: "| Choose one |"
ask open: "| Answer this |"
ask mixed: "| Question |"
back true-false: "| True or false? |"
back choice: "| Choose one |"
back open: "| Answer this |"
back mixed: "| Question |"
artifact labels: "| {first} | {second} | ¤"
sign miss: "| {square} | Miss {turns} turn[s] |"
sign no miss: "| {square} | Your turn ends |"
rule sarcophagus: "| Sarcophagus | Stay there and"
rule go-to-sarcophagus: "| Go to the sarcophagus | Move there and"
rule back-to-start: "| Back to the start | Move to Start."
listed again: "Square {square}: roll again."
listed forward: "Square {square}: go forward {n}."
listed back: "Square {square}: go back {n}."
listed miss: "Square {square}: miss {n} turn[s]."
listed pay: "Square {square}: pay ¤{n}."
listed collect: "Square {square}: collect ¤{n}."
miss no turn: "there and end your turn."
miss a turn: "[there and|there, you] miss your next turn."
miss turns: "[there and|there, you] miss your next {turns} turn[s]."
track end: "| {round} | End for {players} players |"
track ends: "| {round} | End for {fewest}–{most} players |"
ledger: "| {player}'s ledger |"
ledger opening: "| You start with ¤{amount} |"

# The keys and the record sheet
key verdict: "| {number} | {answer} |"
record letters: "| T | F |"
record circle: "Circle your answer, T or F,"

# The rules
aim true-false: "most squares ask whether a statement about chemistry is true or false"
answer true-false: ["| Say true or false.", "For a statement, say true or false.", "Then say true or false."]
answer choice: "If there are choices, say the letter of one;"
answer open: "For an open question, answer in your own words;"
age: "· Age {age} and up |"
cover teams: "| {most} teams ·"
cover players: "| {most} players ·"
cover range: "| {fewest} to {most} players ·"
teams: "You play in {n} teams."
box board: "| {boards} board and {pieces} pieces |"
box questions: "| {n} question card[s], each with a number"
box artifacts: "| {n} artifact[s], each with a card"
box notes: "| {n} banknotes: {count} × ¤{value}"
box screens: "| {n} screens to hide your money"
notes: "[banknotes:|screen:|,] {count} × ¤{value}"
opening notes: "behind their screen: {count} × ¤{value}"
ordinary die: ["[need|Roll|team rolls] an ordinary die", "and a die (not printed)"]
die needed: "need an ordinary die"
die rolled: "Roll an ordinary die"
die sides: "[need|Roll|team rolls|and] a die with {n} sides"
everyone begins: "Everyone begins on Start with ¤{amount}"
team starts: "[matches its piece|and a pencil], and starts with ¤{amount}"
player takes: "Each player takes ¤{amount} and hides it"
rounds: "You will play {n} round[s]:"
rounds table 1: "| [Players|Teams] | {p1} | Rounds | {r1} |"
rounds table 2: "| [Players|Teams] | {p1} | {p2} | Rounds | {r1} | {r2} |"
rounds table 3: "| [Players|Teams] | {p1} | {p2} | {p3} | Rounds | {r1} | {r2} | {r3} |"
rounds table 4: "| [Players|Teams] | {p1} | {p2} | {p3} | {p4} | Rounds | {r1} | {r2} | {r3} | {r4} |"
rounds table 5: "| [Players|Teams] | {p1} | {p2} | {p3} | {p4} | {p5} | Rounds | {r1} | {r2} | {r3} | {r4} | {r5} |"
squares table: "| You stop on | What happens | {first} |"
sarcophagus costs: "Whether you land on it or are sent there, you miss"
sarcophagus is free: "In this version it costs you no turn."
artifact headings: "| Artifact | {first} | {second} |"
artifact row: "| {name} | ¤{price} | ¤{toll} |"

# The pencil kit
kit aim: "The richest team after {rounds} round[s] wins. You play in up to {teams} teams;"
kit miss: "To remember a missed turn,"
kit no square: "If none is left, you cannot buy."
kit example: "You have ¤{before}. You pass Start and buy the {artifact}. Then you stop on square {square} and answer rightly."
kit line: "| Artifact bought (−) | Our turn (+ or −) | Tolls received (+) | Total | − ¤{price} | + ¤{stake} | + ¤{toll} | ¤{after} |"
kit cards: "| {questions} question card[s] and {artifacts} artifact card[s] |"
reshuffle: ["When there is no card left to draw, shuffle", "| Shuffle these when the questions run out."]

# The slides
slide aim: "With {teams} teams, the richest after {rounds} round[s] wins."
slide roll: "| {player} rolls {roll}. |"
slide square: "| {player} stops on square {square}, which is worth ¤{stake}."
slide key: "| The key says: {answer} |"
slide right: "| Right: ¤{before} + ¤{stake} = ¤{after} |"
slide wrong: "| Wrong: ¤{before} − ¤{stake} leaves ¤{after} |"
slide price: "| The {artifact} costs ¤{price}. |"
slide toll: "A rival who stops there loses ¤{toll},"
slide class: "Each team writes ¤{amount} at the top"

# The example of play
example players: "| {players} are playing."
example wallet: "| {player} | ¤{amount} |"
example stake: "Now {player} draws the card in the picture. A right answer wins ¤{amount},"
story rolls: "{player} rolls {roll} and moves to square {square}."
story laps: "{player} rolls {roll} and moves to square {square}, finishing a lap."
story reaches start: "{player} rolls {roll} and moves to Start, finishing a lap."
story misses: "{player} misses a turn in the sarcophagus."
story buys: "{player} buys the {artifact} for ¤{amount}."
story places: "{player} puts its token on square {square}."
story sent back: "{player} is sent back to Start, which is not a lap."
story shut in: "{player} is shut in the sarcophagus."
story sent to sarcophagus: "{player} is sent to the sarcophagus."
story rolls again: "{player} gets another roll."
story goes forward: ["{player} goes forward {n}, to square {square}.", "{player} goes forward {n}, to Start."]
story goes back: ["{player} goes back {n}, to square {square}.", "{player} goes back {n}, to Start."]
story must wait: "{player} must miss {n} turn[s]."
story waits: "{player} sits out a turn."
story is charged: "{player} is charged ¤{amount}."
story collects: "{player} collects ¤{amount}."
story owns: "{player} owns the {artifact} there, so nothing happens."
story toll: "{player} pays the bank the {artifact}'s toll. {owner}, its owner, takes ¤{amount} from the bank."
story answer: "{player} draws question {number} and says {said}: {outcome}, and {payment} ¤{amount}."
story verdict: "draws question {number} and says {said}:"
story out: "{player} has no money left and is out."
story wins: "{player} wins with ¤{amount}."
story ends: "{player} ends with ¤{amount}."

# The teacher's page
lesson true-false: "Pupils judge true-or-false statements"
length: "A game for {players} [players|teams] takes about {minutes} minute[s], if a turn takes {seconds} seconds"
pack pieces: "| The board, {n} pieces and"
pack cards: "| {questions} question card[s], {artifacts} artifact card[s] and {tokens} artifact token[s] |"
pack ledgers: "| {ledgers} ledgers (new ones for each game) and {pencils} pencils |"
pack notes: "| {notes} banknotes, {screens} screens,"

# The chemistry
series ends: "| {left} reactive | {right} reactive |"
displacement: "A {winner} reactive metal pushes a {loser} reactive one out of a solution"
acids attack: "Metals {side} hydrogen react with dilute hydrochloric acid to give a salt and {gas}."
cold water: "With cold water, {metals} give a hydroxide and {gas}."
sulfuric acid: "With dilute sulfuric acid, {metals} give a sulfate and {gas}."
steam: "Hot {metals} give an oxide and {gas} with steam."
halogens: ["In solution, {halogen} displaces {weaker} from", "their salts, and {halogen} displaces {weaker}."]
always dissolve: "All {ions} salts dissolve."
mostly dissolve: "{anions} salts dissolve, except those of {cations}."
seldom dissolve: "The only {salts} that dissolve well are those of {cations}."
slightly dissolves: "{cations} hydroxide dissolves a little."
redox rule: "gains oxygen or loses electrons is {gainer}; one that loses oxygen or gains electrons is {loser}."
redox equation: "In {oxide} + {gas} → {metal} + {water},"
redox example: ", {oxide} is {loser} and {gas} is {gainer}."
reactivity trend: "groups {groups} become {metals} reactive, and the halogens {halogens}."
down a group: "Down a group, atomic size {size}, ionisation energy {energy} and electronegativity {pull}."
across a period: "from left to right, size {size}, ionisation energy generally {energy} and electronegativity {pull}."
group of lithium: "Groups, from the top: {a}, {b}, {c}, {d};"
group of beryllium: "; {a}, {b}, {c}, {d}, {e}; oxygen"
group of oxygen: "; {a}, {b}, {c}. Periods,"
period of carbon: "Periods, from the left: {a}, {b}, {c};"
period of sodium: "; {a}, {b}, {c} and on to {d}."
strong acids: "{strong} are strong acids, fully ionised in water; {weak} are weak."
acid and carbonate: "With a carbonate, an acid makes {gas} too."
acid and sulfide: "An acid and a sulfide give {gas}."
alkali and ammonium: "An alkali and an ammonium salt give {gas}."
heated carbonate: "break down to an oxide and {gas}."
heated oxide: "Mercury oxide gives off {gas}."
ions: "of ions such as {ions}."
burning: "burns in plenty of oxygen to give {gas} and water."
oxides: "Most metal oxides are {metal}, and many non-metal oxides are {other}."
odd oxides: "{oxides} are {kind}"
