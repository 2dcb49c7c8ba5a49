// What the page itself says. The game's words are in src/game/words.rs.

export const words = {
  loading: (percent) => `Loading… ${percent}%`,
  starting: "Starting…",
  noWebAssembly: "Clew needs WebAssembly, which this browser lacks or has switched off.",
  noWebGl: "Clew needs WebGL2, which this browser lacks or has switched off.",
  downloadFailed: "The download failed. Check the connection.",
  refused: (status) => `The server answered with status ${status}.`,
  cannotCompile: "This browser can't read the game. It may be too old, or the download damaged.",
  crashed: "Clew has crashed. Sorry!",
  graphicsLost: "The browser took the graphics away from Clew, so it has to start again.",
  noStorage: "this browser has no localStorage, or blocks it.",
  storageFull: "this browser's localStorage is full.",
};
