// The colours of the page's canvases and of all PNG pictures. view/palette.hpp reads this file
// while it is compiled, so each entry must keep the form `name: "#rrggbb"`, in lower case.

export const palette = {
  // Outlines and backgrounds, plain marks, and danger.
  ink: "#0e1116",
  white: "#ffffff",
  alarm: "#ff4d4d",

  // Level ground, by terrain.
  plain: "#b0b67c",
  grass: "#8ca864",
  building: "#ba5842",
  road: "#eee6d0",
  blocked: "#3e3a3a",
  water: "#3e7098",
  forest: "#48764c",

  // Relief, spawn points and named places.
  highland: "#cebea4",
  cliff: "#705c4e",
  sunlit: "#fffae1",
  shaded: "#141c30",
  spawn: "#ffd60a",
  placeText: "#ffeec2",

  // Terrain from close by.
  floor: "#b08a6a",
  wall: "#2e1c16",
  window: "#a9dcf2",
  buildingEdge: "#5e3426",
  roadEdge: "#c9c0a4",
  blockedEdge: "#232121",
  waterEdge: "#86b1cf",
  tree: "#183e24",

  // Figures, where the mode gives them no colour.
  zoneEdge: "#3d7bff",
  zoneTint: "#2450e0",
  teamless: "#c8cdd6",
  loot: "#e4e7eb",
  cloud: "#e6e9ed",
  vehicle: "#c3cad6",
  wreck: "#3a3d44",
  crate: "#e5322d",
  crateLid: "#2f7bff",
  crateOpened: "#6b4444",
  ghost: "#ff5cf0",
  lift: "#ffb84d",
  beacon: "#4dffb0",

  // Effects and gauges.
  tracer: "#fff1a8",
  muzzleFlash: "#ffd54a",
  damageText: "#ffd0c0",
  healthHigh: "#5be37d",
  healthMiddle: "#ffc83d",
  durability: "#d5dbe5",
  fuel: "#ffb020",

  // Heat maps: the ground, and the ramp from cold to hot.
  heatGround: "#181c26",
  heat0: "#461e8c",
  heat1: "#a0288c",
  heat2: "#e65046",
  heat3: "#fca528",
  heat4: "#fffaaa",

  // The minimap and the timeline.
  viewport: "#ffe066",
  aliveArea: "#5b9bff",
  aliveLine: "#7fb2ff",
  phaseText: "#c9d3e2",
};
