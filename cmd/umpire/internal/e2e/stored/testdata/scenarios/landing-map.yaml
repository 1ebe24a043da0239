format: 1
legend: {c: clear}
#    01 02 03 04 05
terrain: |
  01  c  c  c  c  .
  02  c  c  c  c  .
  03  c  c  c  c  .
  04  c  c  c  c  .
  05  c  c  c  c  .
  06  c  c  c  c  .
  07  c  c  c  c  .
  08  c  c  c  c  .
towns:
  - {hex: 0401, name: Northport, port: {coast: east, km: 700}}
  - {hex: 0403, name: Beach, port: {coast: east, km: 500}}
  - {hex: 0406, name: Farport, port: {coast: east, km: 100}}
  - {hex: 0101, name: Westport, port: {coast: west, km: 700}}
  - {hex: 0108, name: Citadel, port: {km: 0}}
off-map:
  - {name: Homeland, at: [330, 60]}
railways:
  - {name: Coast line, hexes: [0401, 0402]}
countries:
  - {name: Westland, hexes: [0402]}
  - {name: Northland, hexes: [0401]}
