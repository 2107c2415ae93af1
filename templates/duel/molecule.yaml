# A molecule to look up: its structure, recipe, rank and effect.
format: 1
extends: cards/base
colour: "{{ 'red' if kind == 'acid' else 'blue' }}"
with:
  cost: "{{ 'recoil and linger' | say(n=superacid_recoil, linger=linger_damage) if linger_damage else superacid_recoil }}"
  described: "{{ 'is predicted' | say(text=strength) if predicted else strength }}"
layers:
  - {id: shape, remove: true}
  - {id: index, text: "{{ pretty }}", field: formula, right: 13, size: 23, top: 3.6,
     small: {left: 3.3, right: 9, top: 2.8, height: 5.6, size: 16, min_size: 8}}
  - {id: corner, text: "{{ rank }}", field: rank, size: 27,
     small: {right: 3.3, width: 9.5, top: 3.3, height: 5.6, size: 20}}
  - {id: name, text: "{{ name }}", field: name, right: 14, min_size: 5, small: {right: 12}}
  - {text: "{{ kind | say | upper }}", field: kind, right: 4.5, width: 22, top: 17.4, height: 4, valign: baseline,
     align: right, size: 7.5, weight: bold, colour: accent.on, small: {right: 3.3, top: 13.2, size: 6.5}}
  - left: 4.5
    right: 4.5
    top: 21.8
    bottom: 7.5
    small: {left: 3.5, right: 3.5, top: 16, bottom: 6.2}
    group:
      - {figure: molecule, formula: "{{ formula }}", top: 0, height: "{{ '30%' if pure_name else '44%' }}",
         small: {height: "{{ '21%' if pure_name else '35%' }}"}}
      - {if: "{{ pure_name }}", text: "{{ 'drawn pure' | say(pure=pure_name, name=name | noun) }}", field: drawn, top: 30%,
         height: 14%, align: centre, valign: middle, size: 8.5, min_size: 5, leading: 1.12, small: {top: 21%, size: 6.5}}
      - top: 46%
        height: 15%
        small: {top: 36%, height: 18%}
        repeat: [[from hand, "{{ from_hand }}"], [from field, "{{ from_field }}"]]
        columns: 2
        gap: 1.5
        layers:
          - {box: rect, radius: 1.5, stroke: accent.soft}
          - {text: "{{ item[0] | say }}", field: "", top: 38%, height: 3, valign: baseline, align: centre, size: 7.5,
             colour: muted, small: {size: 6}}
          - {text: "{{ item[1] or 'nothing' | say }}", field: recipe, left: 0.5, right: 0.5, top: 83%, height: 4,
             valign: baseline, lines: 1, align: centre, size: 10, min_size: 5, weight: bold, small: {size: 8}}
      - top: 64%
        field: effect
        markup: rich
        fill: accent.tint
        radius: 2
        padding: 1.8
        valign: middle
        size: 9
        leading: 1.2
        small: {top: 56%, padding: 1.2, size: 7, min_size: 5, leading: 1.12}
        text: |-
          {{ 'attack effect' | say(damage=rank, n=linger_damage) }}
          {{ (kind ~ ' cancels') | say(n=rank) }}
          {%- if superacid and (superacid_recoil or linger_damage) %}{{ '\n' }}{{ 'superacid effect' | say(cost=cost) }}{% endif %}
          {%- if oxidiser and oxidiser_damage %}{{ '\n' }}{{ 'oxidiser effect' | say(n=oxidiser_damage) }}{% endif %}
  - {text: "{{ 'has house rank' | say(text=described) if house_rank else described }}",
     field: strength, left: 4.5, right: 20, bottom: 3.3, height: 3.2, valign: middle, lines: 1, size: 7, min_size: 4,
     weight: semibold, colour: muted, small: {left: 3.5, right: 3.5, bottom: 3, height: 2.8, size: 6}}
  - {text: "{{ 'molar mass' | say(mass=(formula | molecule).mass) }}", if: "{{ not predicted }}", field: mass,
     right: 4.5, width: 16,
     bottom: 3.3, height: 3.2, valign: middle, align: right, lines: 1, size: 7, colour: muted, small: {if: no}}
