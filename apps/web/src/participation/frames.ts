/** The time of the next frame. What is changed straight after it resolves is drawn on that frame. */
export function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

/** Waits for the frame nearest to `ms` after the frame at `start`, or for the first after `until` holds. Gives its time. */
export async function frameAfter(start: number, ms: number, until = (): boolean => false): Promise<number> {
  // Frames can be dropped but never added, so the shortest gap is the screen's own.
  let period = Infinity;
  for (let previous = start; ;) {
    const now = await nextFrame();
    period = Math.min(period, now - previous);
    if (now - start >= ms - period / 2 || until()) return now;
    previous = now;
  }
}
