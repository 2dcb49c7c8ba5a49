// What the page itself says. The game's words are in src/game/words and src/language.

const TABLES = {
  en: {
    loading: (percent) => `Loading… ${percent}%`,
    starting: "Starting…",
    noWebAssembly: "Clew needs WebAssembly, which this browser lacks or has switched off.",
    noWebGl: "Clew needs WebGL2, which this browser lacks or has switched off.",
    downloadFailed: "The download failed. Check the connection.",
    refused: (status) => `The server answered with status ${status}.`,
    cannotCompile: "This browser can't read the game. It may be too old, or the download damaged.",
    crashed: "Clew has crashed. Sorry!",
    graphicsLost: "The browser took the graphics away from Clew, so it has to start again.",
    noWorker: "The browser could not start a worker for it. Check the connection, reload the page, and try again.",
    jobCrashed: "The work stopped, most likely for want of memory.",
    noStorage: "this browser has no localStorage, or blocks it.",
    storageFull: "this browser's localStorage is full.",
    description: "A maze game: a lamb, a red thread, and A* to show the way home.",
    chooseFile: "Choose a file",
    copy: "Copy",
    paste: "Paste",
    download: "Download",
    tryAgain: "Try again",
    licences: "Licences",
    controls: "Controls",
  },
  zh: {
    loading: (percent) => `正在加载… ${percent}%`,
    starting: "正在启动…",
    noWebAssembly: "Clew 需要 WebAssembly，但此浏览器不支持或已将其关闭。",
    noWebGl: "Clew 需要 WebGL2，但此浏览器不支持或已将其关闭。",
    downloadFailed: "下载失败。请检查网络。",
    refused: (status) => `服务器返回了状态码 ${status}。`,
    cannotCompile: "此浏览器无法读取游戏。可能是浏览器太旧，或下载的文件已损坏。",
    crashed: "Clew 崩溃了，抱歉！",
    graphicsLost: "浏览器收回了 Clew 的图形资源，游戏需要重新启动。",
    noWorker: "浏览器无法为此启动后台任务。请检查网络，刷新页面后重试。",
    jobCrashed: "任务中止了，很可能是内存不足。",
    noStorage: "此浏览器没有 localStorage，或已将其禁用。",
    storageFull: "此浏览器的 localStorage 已满。",
    description: "迷宫游戏：一只小羊、一根红线，还有指引回家之路的 A*。",
    chooseFile: "选择文件",
    copy: "复制",
    paste: "粘贴",
    download: "下载",
    tryAgain: "重试",
    licences: "许可证",
    controls: "控件",
  },
};

export let words = TABLES.en;

/** The language of a tag such as zh-CN, if the page has it. */
export function languageOf(tag) {
  const language = String(tag).trim().toLowerCase().split(/[-_.]/)[0];
  return Object.hasOwn(TABLES, language) ? language : undefined;
}

export function useWords(language) {
  words = TABLES[language];
}
