# The survey of the North Atlantic, for "survey -chart". Each @latitude/longitude becomes a point.
grid: {origin: [72, -82], km: 265, columns: 32, rows: 27}
tolerance: 2
text: |
  # The North Atlantic, in sea areas.
  #
  # Made by adjudicator/scenarios/internal/survey, with coastlines from Natural Earth (public
  # domain). Copy it and edit it freely: docs/authoring/scenarios.md describes the format.
  format: 1

  # Each pair of neighbours is listed once.
  areas:
    - name: Norwegian Sea
      zone: north
      flight: 3
      next: [North Sea, Faroes Gap, Denmark Strait]
      boxes: @67/1
    - name: North Sea
      zone: north
      flight: 2
      next: [Faroes Gap]
      boxes: @56.2/3.2
      label: @60.7/0.4
    - name: Denmark Strait
      zone: north
      flight: 3
      next: [Faroes Gap, North Atlantic, Canadian Coast]
      boxes: @61/-32
    - name: Faroes Gap
      aliases: [Faeroes Gap, Faroe Gap]
      zone: north
      flight: 2
      next: [North Atlantic, Western Approaches]
      boxes: @58/-14.5
    - name: North Atlantic
      zone: middle
      flight: 6
      next: [Canadian Coast, Western Approaches, Central Atlantic]
      boxes: @48.5/-34
    - name: Canadian Coast
      zone: middle
      flight: 3
      next: [East Coast, Central Atlantic]
      boxes: @43.3/-53
      label: @53.5/-50
    - name: Western Approaches
      zone: middle
      flight: 3
      next: [Bay of Biscay, Iberian Basin, Central Atlantic]
      boxes: @47.6/-18.7
      label: @51.6/-17
    - name: Bay of Biscay
      zone: middle
      flight: 2
      next: [Iberian Basin]
      boxes: @45.4/-8.4
      label: @49.2/-8.7
    - name: East Coast
      zone: middle
      flight: 3
      next: [Caribbean, Central Atlantic]
      boxes: @32.5/-72
    - name: Central Atlantic
      zone: south
      flight: 6
      next: [Caribbean, Iberian Basin, Cape Verde Basin]
      boxes: @31/-42
    - name: Iberian Basin
      aliases: [Cape St Vincent]
      zone: south
      flight: 3
      next: [Cape Verde Basin]
      boxes: @35.5/-16.5
    - name: Caribbean
      zone: south
      flight: 3
      boxes: @14.8/-68
      label: @22/-66
    - name: Cape Verde Basin
      zone: south
      flight: 4
      next: [Caribbean]
      boxes: @15/-33

  ports:
    - {name: Liverpool, on: [Faroes Gap, Western Approaches], at: @53.2/-2.6}
    - {name: Scapa Flow, on: [North Sea, Faroes Gap], at: @59/-3.4}
    - {name: Reykjavik, aliases: [Iceland], on: [Denmark Strait, Faroes Gap], at: @64.4/-21}
    - {name: St John's, aliases: [Newfoundland], on: [Canadian Coast], at: @48.6/-53.6}
    - {name: Halifax, on: [Canadian Coast, East Coast], at: @44.9/-63.6}
    - {name: Bermuda, on: [East Coast, Central Atlantic], at: @32.3/-64.2}
    - {name: Trinidad, on: [Caribbean], at: @10.3/-61.3}
    - {name: Gibraltar, on: [Iberian Basin], at: @36.4/-5.3}
    - {name: Freetown, on: [Cape Verde Basin], at: @9.3/-13}
    - {name: Brest, on: [Bay of Biscay], at: @48.5/-1.9}
    - {name: Bordeaux, on: [Bay of Biscay], at: @44.8/-0.4}
    - {name: Kiel, on: [North Sea], at: @54.1/10.3}
    - {name: Bergen, on: [North Sea, Norwegian Sea], at: @61.4/6.3}

  # The lines between the areas. They are only drawn.
  borders:
    - [@72/-15, @66.3/-15]
    - [@64.8/-13.8, @62/-3, @62/5]
    - [@62/-3, @58.6/-3.4]
    - [@63.9/-22, @56.5/-24, @43/-24, @27/-24, @27/-13.4]
    - [@56.5/-24, @56.5/-44]
    - [@59.8/-44, @56.5/-44, @40/-44]
    - [@53.6/-24, @53.6/-10]
    - [@53.6/-6.2, @53.6/-3]
    - [@51.1/1.3, @50.9/1.8]
    - [@48.7/-4, @50.1/-4.5, @50.1/-13.2, @43/-13.2]
    - [@43/-24, @43/-9.2]
    - [@45/-24, @40/-44, @39/-62]
    - [@44.5/-63.6, @39/-62, @32.3/-64.7, @27/-62, @22/-54, @22/-40, @27/-24]
    - [@27/-80.1, @27/-62]
    - [@22/-54, @7.7/-54]
