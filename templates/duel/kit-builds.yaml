# The panel of an atom card in a class kit, which has no molecule cards: what it builds, by name.
format: 1
with:  # More than three recipes are set smaller, to keep their lines apart.
  fit: "{{ min(1, max(0.5, 3.15 / builds | length)) | round(2) }}"
layers:
  - {box: rect, radius: 2, fill: accent.tint}
  - repeat: "{{ builds }}"
    rows: "{{ builds | length }}"
    left: 2.2
    right: 2.2
    top: 1
    bottom: 6
    small: {left: 1.5, right: 1.5, top: 0.8, bottom: 4.6}
    layers:
      - {text: "{{ item.formula }}", field: builds, right: 32%, top: 35%, height: 5, valign: baseline, lines: 1,
         size: "{{ 14 * fit }}", min_size: 4, weight: bold, small: {size: "{{ 10.5 * fit }}"}}
      - {text: "{{ item.name }}", field: molecule, top: 62%, height: 4, valign: baseline, lines: 1, size: "{{ 10 * fit }}",
         min_size: 4, weight: semibold, small: {size: "{{ 8 * fit }}"}}
      - {text: "{{ 'add' | say(atoms=item.more) }}", field: needs, top: 88%, height: 4, valign: baseline, lines: 1,
         size: "{{ 10 * fit }}", min_size: 4, small: {size: "{{ 8 * fit }}"}}
      - {include: duel/badge, right: 0, width: 22%, top: 0.6, height: "{{ 4.4 * fit }}",
         small: {width: 30%, top: "{{ 0.9 * fit }}", height: "{{ 4 * fit }}"}}
      - {line: [0, 100%, 100%, 100%], stroke: accent.soft, stroke_width: 0.15}
  - {text: "{{ 'rank is a game rule' | say }}", field: game rule, left: 2.2, right: 1, bottom: 0.6, height: 5,
     valign: middle, lines: 1, size: 8.5, min_size: 4, italic: true, small: {left: 1.5, height: 3.8, size: 7}}
