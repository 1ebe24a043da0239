# A small map for the league rules' cases. Its outlines are mere squares.
format: 1
chart: {width: 400, height: 400, step: 72}
territories:
  - {name: Westmark, touches: [Ford, Port, West Sea], centre: "50,50", outline: ["0,0 +100+0 +0+100 -100+0"]}
  - {name: Ford, touches: [Westmark, Hill, Fen, Mid Sea], centre: "150,50", outline: ["100,0 +100+0 +0+100 -100+0"]}
  - {name: Port, touches: [Westmark, West Sea, Mid Sea], centre: "250,50", outline: ["200,0 +100+0 +0+100 -100+0"]}
  - {name: Hill, touches: [Ford, Eastmark, Fen, Waste], centre: "350,50", outline: ["300,0 +100+0 +0+100 -100+0"]}
  - {name: Fen, touches: [Ford, Hill, Reed], centre: "50,150", outline: ["0,100 +100+0 +0+100 -100+0"]}
  - {name: Eastmark, touches: [Hill, East Sea, Cape], centre: "150,150", outline: ["100,100 +100+0 +0+100 -100+0"]}
  - {name: Waste, touches: [Hill], centre: "250,150", outline: ["200,100 +100+0 +0+100 -100+0"]}
  - {name: Reed, touches: [Fen], centre: "350,150", outline: ["300,100 +100+0 +0+100 -100+0"]}
  - {name: Cape, touches: [Eastmark, Isle, East Sea], centre: "50,250", outline: ["0,200 +100+0 +0+100 -100+0"]}
  - {name: Isle, touches: [Cape, Mid Sea], centre: "150,250", outline: ["100,200 +100+0 +0+100 -100+0"]}
seas:
  - {name: West Sea, touches: [Westmark, Port, Mid Sea], centre: "250,250", outline: ["200,200 +100+0 +0+100 -100+0"]}
  - {name: Mid Sea, touches: [Port, Ford, Isle, West Sea, East Sea], centre: "350,250", outline: ["300,200 +100+0 +0+100 -100+0"]}
  - {name: East Sea, touches: [Eastmark, Cape, Mid Sea], centre: "50,350", outline: ["0,300 +100+0 +0+100 -100+0"]}
