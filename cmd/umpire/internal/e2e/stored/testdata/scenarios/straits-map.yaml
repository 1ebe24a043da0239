format: 1
chart: {width: 200, height: 200, step: 72}
territories:
  - {name: Westmark, touches: [West Sea, Strait], centre: "50,50", outline: ["0,0 +100+0 +0+100 -100+0"]}
  - {name: Eastmark, touches: [Strait], centre: "150,150", outline: ["100,100 +100+0 +0+100 -100+0"]}
seas:
  - {name: West Sea, touches: [Westmark, Strait], centre: "50,150", outline: ["0,100 +100+0 +0+100 -100+0"]}
  - {name: Strait, touches: [Westmark, Eastmark, West Sea], centre: "150,50", outline: ["100,0 +100+0 +0+100 -100+0"]}
