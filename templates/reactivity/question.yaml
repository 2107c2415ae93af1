# RA9: the answer is never on the card.
colour: teal
scale_from: [63.5, 88.9]
layers:
  # A square or landscape card is drawn as a taller one, and scaled down.
  - view: "{{ [W * max(1, (62 if small else 80) / H), max(H, 62 if small else 80)] }}"
    group:
      - {box: rect, top: 0, height: 18, bleed: true, small: {height: 13}}
      - {include: reactivity/frieze, top: 18, height: 3, small: {top: 13}}
      - {text: "{{ number }}", field: number, left: 5, width: 15, top: 5, height: 9, size: 22, min_size: 6, lines: 1,
         weight: bold, colour: accent.on, valign: middle, small: {left: 4, width: 10, top: 4, height: 7, size: 15}}
      - {id: heading, text: "{{ 'ask true-false' | say }}", left: 21, right: 5, top: 5, height: 9, size: 15, min_size: 6, lines: 1, weight: bold,
         colour: accent.on, align: right, valign: middle, small: {left: 15, right: 4, top: 4, height: 7, size: 10}}
      - id: body
        group:
          - {text: "{{ statement | whole_equations }}", field: statement, bottom: "{{ (11 if small else 15) if hint else 0 }}",
             size: 13.5, min_size: 7, weight: semibold, align: centre, valign: middle, small: {size: 10, min_size: 6, leading: 1.18}}
          - {text: "{{ hint | chem | replace(' → ?', '\_→\_?') }}", field: hint,
             bottom: 0, height: 12.5, padding: 1.2, radius: 2, fill: accent.tint,
             size: 10, min_size: 6, weight: semibold, colour: accent.dark, align: centre, valign: middle, leading: 1.12,
             small: {height: 9.5, size: 8, min_size: 5.5, padding: 0.8}}
        left: 5
        right: 5
        top: 24
        bottom: 16
        small: {left: 4, right: 4, top: 17.5, bottom: 11.5}
      - id: footer
        group:
          - {line: [0, 0, 100%, 0], stroke: gold, stroke_width: 0.35}
          - {text: "{{ topic }}", field: topic, top: 1, bottom: 2.6, right: "{{ '28%' if level else 0 }}", size: 8.5, min_size: 5,
             weight: semibold, colour: accent.dark, valign: middle, leading: 1, small: {size: 7, min_size: 4.5, top: 0.6, bottom: 3}}
          - {if: "{{ level }}", text: "{{ 'level' | say(level=level) if level | length < 3 else level }}", field: level, top: 1, bottom: 2.6,
             right: 0, width: 27%, size: 8.5, min_size: 5, colour: muted, align: right, valign: middle, leading: 1,
             small: {size: 7, min_size: 4.5, top: 0.6, bottom: 3}}
          - {text: "reactivity/{{ id }}", field: id, bottom: 0, height: 2, size: 6, min_size: 3, lines: 1, colour: muted,
             small: {size: 7, height: 2.2}}
        left: 5
        right: 5
        bottom: 4.5
        height: 8.5
        small: {left: 4, right: 4, bottom: 3.6, height: 7}
