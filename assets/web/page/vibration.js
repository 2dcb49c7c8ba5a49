// A light buzz of the phone or the pads, where the browser offers one.

export function vibrate(pad) {
  if (!pad) return void navigator.vibrate?.(15);
  for (const each of navigator.getGamepads()) {
    // A pad with no motor refuses.
    each?.vibrationActuator?.playEffect("dual-rumble", { duration: 70, weakMagnitude: 0.5 }).catch(() => {});
  }
}
