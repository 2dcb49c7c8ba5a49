// The canvas and the screen that it is on.

export const canvas = document.getElementById("clew");

/** The side of the largest picture that the GPU draws, in pixels, or 0 without WebGL2. */
export function largestTexture() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const side = gl?.getParameter(gl.MAX_TEXTURE_SIZE) ?? 0;
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

export function fitCanvas(limit) {
  const cap = () => canvas.parentElement.style.setProperty("--limit", `${Math.floor(limit / devicePixelRatio) - 1}px`);
  cap();
  addEventListener("resize", cap);
  correctEmulatedSizes();
}

/**
 * winit sizes the canvas by `devicePixelContentBoxSize`. While Chromium emulates a phone, that is
 * still in the real screen's pixels, which would make the game too large and blurred.
 */
function correctEmulatedSizes() {
  const name = "devicePixelContentBoxSize";
  const measured = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name)?.get;
  if (!measured) return;
  Object.defineProperty(ResizeObserverEntry.prototype, name, {
    get() {
      const sizes = measured.call(this);
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      return Math.abs(sizes[0].inlineSize - inlineSize) <= 1 ? sizes : [{ inlineSize, blockSize }];
    },
  });
}

let wasHidden = false;
document.addEventListener("visibilitychange", () => (wasHidden ||= document.hidden));

export const screen = {
  isUpright: () => innerWidth < innerHeight,
  prefersTouch: () => matchMedia("(pointer: coarse)").matches,

  takeHidden() {
    const answer = wasHidden;
    wasHidden = false;
    return answer;
  },

  canFillScreen: () => Boolean(document.fullscreenEnabled),
  isFullScreen: () => Boolean(document.fullscreenElement),

  setFullScreen(on) {
    const change = on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    // The browser may refuse, and then the screen stays as it is.
    change?.catch(() => {});
  },
};
