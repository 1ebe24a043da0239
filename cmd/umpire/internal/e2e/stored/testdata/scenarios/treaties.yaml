# An action that needs consent, an objective for units destroyed and victory points, on the league's small map.
format: 1
family: area
name: treaties
title: The Treaties
map: map.yaml

units:
  - {name: infantry, domain: land, cost: 3, attack: 1, defence: 2, move: 1}
  - {name: tank, domain: land, cost: 5, attack: 3, defence: 3, move: 2}

powers:
  - seat: west
    title: West
    side: League
    capital: Westmark
    objectives: [{name: Glory, value: 4, needs: [{destroyed: 1}]}]
    holds: [{at: Westmark, value: 6}, {at: Ford, value: 2, units: 9 tanks}]
  - seat: east
    title: East
    side: Empire
    capital: Eastmark
    holds: [{at: Eastmark, value: 8, units: 4 infantry}, {at: Hill, value: 3, units: 1 infantry}]

victory-points: {power: west, per: 5, wins: 99}

politics:
  relationships: [{name: war, is: war}, {name: truce, is: peace}]
  actions: [{name: Truce, power: west, consent: [east], changes: [{power: west, with: [east], are: truce}]}]
