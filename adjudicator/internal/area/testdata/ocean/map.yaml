# A small map for the cases of bases, trade and air defence. Its outlines are mere squares.
format: 1
chart: {width: 500, height: 400, step: 72}
territories:
  - {name: Keep, touches: [Vale, Quay, Guildhall, Home Sea], centre: "50,50", outline: ["0,0 +100+0 +0+100 -100+0"]}
  - {name: Quay, touches: [Vale, Home Sea, Narrows, Keep], centre: "150,50", outline: ["100,0 +100+0 +0+100 -100+0"]}
  - {name: Vale, touches: [Moor, Forge, Dale, Keep, Quay], centre: "250,50", outline: ["200,0 +100+0 +0+100 -100+0"]}
  - {name: Moor, touches: [Heath, Forge, Vale], centre: "350,50", outline: ["300,0 +100+0 +0+100 -100+0"]}
  - {name: Heath, touches: [Citadel, Moor], centre: "450,50", outline: ["400,0 +100+0 +0+100 -100+0"]}
  - {name: Forge, touches: [Citadel, Narrows, Deep Sea, Vale, Moor], centre: "50,150", outline: ["0,100 +100+0 +0+100 -100+0"]}
  - {name: Citadel, touches: [Lagoon, Heath, Forge], centre: "150,150", outline: ["100,100 +100+0 +0+100 -100+0"]}
  - {name: Guildhall, touches: [Dale, Home Sea, Keep], centre: "250,150", outline: ["200,100 +100+0 +0+100 -100+0"]}
  - {name: Dale, touches: [Vale, Guildhall], centre: "350,150", outline: ["300,100 +100+0 +0+100 -100+0"]}
  - {name: Atoll, touches: [Deep Sea], centre: "450,150", outline: ["400,100 +100+0 +0+100 -100+0"]}
  - {name: Rock, touches: [Deep Sea, Lagoon], centre: "50,250", outline: ["0,200 +100+0 +0+100 -100+0"]}
  - {name: Spice, touches: [Jungle, Far Sea], centre: "150,250", outline: ["100,200 +100+0 +0+100 -100+0"]}
  - {name: Jungle, touches: [Delta, Spice], centre: "250,250", outline: ["200,200 +100+0 +0+100 -100+0"]}
  - {name: Delta, touches: [Far Sea, Jungle], centre: "350,250", outline: ["300,200 +100+0 +0+100 -100+0"]}
seas:
  - {name: Home Sea, touches: [Narrows, Keep, Quay, Guildhall], centre: "450,250", outline: ["400,200 +100+0 +0+100 -100+0"]}
  - {name: Narrows, touches: [Deep Sea, Quay, Forge, Home Sea], centre: "50,350", outline: ["0,300 +100+0 +0+100 -100+0"]}
  - {name: Deep Sea, touches: [Far Sea, Lagoon, Forge, Atoll, Rock, Narrows], centre: "150,350", outline: ["100,300 +100+0 +0+100 -100+0"]}
  - {name: Far Sea, touches: [Spice, Delta, Deep Sea], centre: "250,350", outline: ["200,300 +100+0 +0+100 -100+0"]}
  - {name: Lagoon, touches: [Citadel, Rock, Deep Sea], centre: "350,350", outline: ["300,300 +100+0 +0+100 -100+0"]}
canals:
  - {name: The Gate, between: [Deep Sea, Lagoon], banks: [Rock]}
  - {name: The Cut, between: [Deep Sea, Lagoon], banks: [Citadel]}
