import { useEffect, useState, type RefObject } from 'react';
import type { Point } from './shape';

/** A square of the photo, in its pixels, that the canvas is sure to show. */
interface View {
  x: number;
  y: number;
  side: number;
}

const [SMALLEST_SIDE, LARGEST_SIDE] = [12, 100_000];

export function viewAround(box: { x: number; y: number; width: number; height: number }, room: number): View {
  const side = Math.max(box.width, box.height) * room;
  return { x: box.x + (box.width - side) / 2, y: box.y + (box.height - side) / 2, side };
}

/** The point stays where it is on the screen. By default it is the middle. */
export function zoomed(
  view: View,
  factor: number,
  [x, y]: Point = [view.x + view.side / 2, view.y + view.side / 2],
): View {
  const side = Math.min(LARGEST_SIDE, Math.max(SMALLEST_SIDE, view.side / factor));
  const shrink = side / view.side;
  return { x: x - (x - view.x) * shrink, y: y - (y - view.y) * shrink, side };
}

export function pointUnder(
  canvas: SVGSVGElement,
  { clientX, clientY }: { clientX: number; clientY: number },
): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(canvas.getScreenCTM()?.inverse());
  return [x, y];
}

/** What the canvas shows. The wheel zooms it. */
export function useView(
  canvas: RefObject<SVGSVGElement | null>,
  start: View,
): [View, (next: View | ((view: View) => View)) => void] {
  const [view, setView] = useState(start);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const zoom = (event: WheelEvent): void => {
      event.preventDefault();
      const point = pointUnder(element, event);
      setView((before) => zoomed(before, Math.exp(-event.deltaY / 400), point));
    };
    // React's own wheel handlers are passive, and so cannot keep the page from scrolling.
    element.addEventListener('wheel', zoom, { passive: false });
    return () => element.removeEventListener('wheel', zoom);
  }, [canvas]);
  return [view, setView];
}
